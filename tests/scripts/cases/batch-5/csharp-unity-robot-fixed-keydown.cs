using UnityEngine;

public class RobotControl : MonoBehaviour
{
    public float topSpeed = 5;
    public float thrust = 9.5f;
    public int airJumps = 0;
    public LayerMask floorMask;
    public ParticleSystem sparks;

    private Rigidbody2D rb;
    private BoxCollider2D box;
    private SpriteRenderer sr;
    private int used;

    private void Start()
    {
        rb = GetComponent<Rigidbody2D>();
        box = GetComponent<BoxCollider2D>();
        sr = GetComponent<SpriteRenderer>();
        rb.gravityScale = 1.8f;
    }

    // moved everything here because someone said physics goes in FixedUpdate
    private void FixedUpdate()
    {
        Walk(Input.GetAxis("Horizontal"));
        bool floor = CheckFloor();
        if (floor) used = 0;

        if (Input.GetKeyDown(KeyCode.W))
        {
            if (floor) Boost();
            else if (used < airJumps) { used++; Boost(); }
        }
    }

    private void Walk(float dir)
    {
        rb.velocity = new Vector2(dir * topSpeed, rb.velocity.y);
        if (dir != 0) sr.flipX = dir < 0;
    }

    private void Boost()
    {
        //rb.AddForce(Vector2.up * thrust * 50);
        rb.velocity = new Vector2(rb.velocity.x, thrust);
        sparks.Play();
    }

    private bool CheckFloor()
    {
        RaycastHit2D hit = Physics2D.BoxCast(box.bounds.center, box.bounds.size, 0f, Vector2.down, 0.05f, floorMask);
        return hit.collider != null;
    }
}
