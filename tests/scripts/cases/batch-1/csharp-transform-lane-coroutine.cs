using System.Collections;
using UnityEngine;
using UnityEngine.SceneManagement;

public class LaneRunner : MonoBehaviour
{
    public float laneWidth = 2.5f;
    public float hopHeight = 2.2f;
    public float hopDuration = 0.75f;
    public Animator model;

    int lane = 0; // -1 left, 0 middle, 1 right
    bool hopping;

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.LeftArrow)) lane = Mathf.Max(lane - 1, -1);
        if (Input.GetKeyDown(KeyCode.RightArrow)) lane = Mathf.Min(lane + 1, 1);

        if (Input.GetKeyDown(KeyCode.UpArrow) && !hopping)
        {
            StartCoroutine(Hop());
        }

        Vector3 p = transform.position;
        p.x = Mathf.MoveTowards(p.x, lane * laneWidth, 12f * Time.deltaTime);
        transform.position = p;
    }

    IEnumerator Hop()
    {
        hopping = true;
        model.SetBool("Hop", true);
        float baseY = transform.position.y;
        float elapsed = 0f;

        while (elapsed < hopDuration)
        {
            float t = elapsed / hopDuration;
            SetY(baseY + 4f * hopHeight * t * (1f - t));
            elapsed += Time.deltaTime;
            yield return null;
        }

        SetY(baseY);
        model.SetBool("Hop", false);
        hopping = false;
    }

    void SetY(float y)
    {
        transform.position = new Vector3(transform.position.x, y, transform.position.z);
    }

    void OnTriggerEnter(Collider other)
    {
        if (other.CompareTag("Train")) SceneManager.LoadScene("GameOver");
    }
}
