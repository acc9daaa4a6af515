using UnityEngine;

public class Plumber : MonoBehaviour
{
    enum State { Standing, Rising, Falling }
    public float riseSpeed = 9f;
    public int maxRise = 14;
    State state = State.Falling;
    int riseCount;
    Rigidbody2D rb;

    void Start() { rb = GetComponent<Rigidbody2D>(); }

    void Update()
    {
        switch (state)
        {
            case State.Standing:
                if (Input.GetKeyDown("space")) { state = State.Rising; riseCount = 0; }
                break;
            case State.Rising:
                rb.velocity = new Vector2(rb.velocity.x, riseSpeed);
                riseCount++;
                if (riseCount >= maxRise || !Input.GetKey("space")) state = State.Falling;
                break;
        }
    }

    void OnCollisionEnter2D(Collision2D other)
    {
        if (other.gameObject.CompareTag("Ground")) state = State.Standing;
    }
}
