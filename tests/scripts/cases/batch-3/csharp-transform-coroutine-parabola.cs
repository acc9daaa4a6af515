using System.Collections;
using UnityEngine;

/// <summary>Three-lane runner. No physics: the hop is a parabola over time.</summary>
public class RunnerHop : MonoBehaviour
{
    public float laneWidth = 2.5f;
    public float hopHeight = 1f;
    public float hopDuration = 0.75f;
    public ParticleSystem dust;

    int lane = 0;
    bool hopping;

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.LeftArrow)) lane = Mathf.Max(lane - 1, -1);
        if (Input.GetKeyDown(KeyCode.RightArrow)) lane = Mathf.Min(lane + 1, 1);

        Vector3 p = transform.position;
        p.x = Mathf.Lerp(p.x, lane * laneWidth, 0.25f);
        transform.position = p;

        if (Input.GetKeyDown(KeyCode.UpArrow) && !hopping)
            StartCoroutine(Hop());
    }

    IEnumerator Hop()
    {
        hopping = true;
        dust.Stop();
        float baseY = transform.position.y;

        for (float t = 0; t < 1f; t += Time.deltaTime / hopDuration)
        {
            SetY(baseY + 4f * hopHeight * t * (1f - t));
            yield return null;
        }

        SetY(baseY);
        dust.Play();
        yield return new WaitForSeconds(0.1f); // small recovery
        hopping = false;
    }

    void SetY(float y)
    {
        transform.position = new Vector3(transform.position.x, y, transform.position.z);
    }
}
