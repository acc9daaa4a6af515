using System.Collections;
using UnityEngine;

namespace TempleDash
{
    public class LaneRunner : MonoBehaviour
    {
        public float leapHeight;
        public float leapTime = 0.7f;
        public float forwardSpeed = 9f;
        public AudioClip whoosh;

        const float LaneWidth = 2.5f;
        int _lane;
        bool _busy;
        AudioSource _audio;

        void Start() { _audio = GetComponent<AudioSource>(); }

        void Update()
        {
            if (Input.GetKeyDown(KeyCode.LeftArrow)) _lane = Mathf.Max(_lane - 1, -1);
            if (Input.GetKeyDown(KeyCode.RightArrow)) _lane = Mathf.Min(_lane + 1, 1);

            if (!_busy)
            {
                if (Input.GetKeyDown(KeyCode.UpArrow)) StartCoroutine(Leap());
                else if (Input.GetKeyDown(KeyCode.DownArrow)) StartCoroutine(Slide());
            }

            Vector3 p = transform.position;
            p.x = Mathf.Lerp(p.x, _lane * LaneWidth, 0.2f);
            p.z += forwardSpeed * Time.deltaTime;
            transform.position = p;
        }

        IEnumerator Leap()
        {
            _busy = true;
            _audio.PlayOneShot(whoosh);
            float baseY = transform.position.y;
            for (float t = 0; t < 1f; t += Time.deltaTime / leapTime)
            {
                SetY(baseY + 4f * leapHeight * t * (1f - t));
                yield return null;
            }
            SetY(baseY);
            _busy = false;
        }

        IEnumerator Slide()
        {
            _busy = true;
            transform.localScale = new Vector3(1, .5f, 1);
            yield return new WaitForSeconds(0.6f);
            transform.localScale = Vector3.one;
            _busy = false;
        }

        void SetY(float y) => transform.position = new Vector3(transform.position.x, y, transform.position.z);
    }
}
