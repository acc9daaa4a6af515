using System.Collections;
using UnityEngine;

public class LaneRunner : MonoBehaviour
{
    public float arcHeight;
    public float arcDuration = 0.75f;
    public float laneWidth = 2.5f;
    public Animator animator;

    int lane;
    bool airborne;
    float yOffset, baseY, distance;

    void Start() { baseY = transform.position.y; }

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.LeftArrow)) lane = Mathf.Max(lane - 1, -1);
        if (Input.GetKeyDown(KeyCode.RightArrow)) lane = Mathf.Min(lane + 1, 1);
        if (Input.GetKeyDown(KeyCode.Space) && !airborne) StartCoroutine(Arc());
        distance += 10f * Time.deltaTime;
    }

    void LateUpdate()
    {
        float x = Mathf.MoveTowards(transform.position.x, lane * laneWidth, 12f * Time.deltaTime);
        transform.position = new Vector3(x, baseY + yOffset, distance);
    }

    IEnumerator Arc()
    {
        airborne = true;
        animator.SetBool("Air", true);
        for (float t = 0f; t < 1f; t += Time.deltaTime / arcDuration)
        {
            yOffset = Mathf.Sin(t * Mathf.PI) * arcHeight;
            yield return null;
        }
        yOffset = 0f;
        animator.SetBool("Air", false);
        airborne = false;
    }
}
