using System.Collections;
using UnityEngine;

public class LaneHop : MonoBehaviour
{
    public float hopHeight = 2.2f;
    public float hopDuration = 0.8f;
    private bool hopping;

    void Update()
    {
        if (!hopping && Input.GetKeyDown(KeyCode.Space))
            StartCoroutine(Hop());
    }

    IEnumerator Hop()
    {
        hopping = true;
        float startY = transform.position.y;
        float elapsed = 0f;
        while (elapsed < hopDuration)
        {
            elapsed += Time.deltaTime;
            float t = Mathf.Clamp01(elapsed / hopDuration);
            Vector3 p = transform.position;
            p.y = startY + 4f * hopHeight * t * (1f - t);
            transform.position = p;
            yield return null;
        }
        hopping = false;
    }
}
