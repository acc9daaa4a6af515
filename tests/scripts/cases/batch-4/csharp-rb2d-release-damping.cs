using UnityEngine;

public class SquirrelController : MonoBehaviour {

    public float maxSpeed = 6f;
    public float jumpVel = 10f;
    [Range(0.5f, 1f)]
    public float letGoDamping = 0.88f;
    public LayerMask groundMask;
    public AudioSource hopSound;

    public static int acorns;

    Rigidbody2D rb2d;
    Collider2D coll;
    bool facingRight = true;

    void Start () {
        rb2d = GetComponent<Rigidbody2D>();
        coll = GetComponent<Collider2D>();
        acorns = 0;
    }

    void Update () {
        float h = Input.GetAxis("Horizontal");
        float vy = rb2d.velocity.y;

        if (Input.GetButtonDown("Jump") && coll.IsTouchingLayers(groundMask)) {
            vy = jumpVel;
            hopSound.Play();
        }
        else if (!Input.GetButton("Jump") && vy > 0) {
            // slow down smoothly instead of stopping dead
            vy *= letGoDamping;
        }

        rb2d.velocity = new Vector2(h * maxSpeed, vy);

        if ((h > 0 && !facingRight) || (h < 0 && facingRight))
            Flip();
    }

    void Flip () {
        facingRight = !facingRight;
        Vector3 s = transform.localScale;
        s.x *= -1;
        transform.localScale = s;
    }

    void OnTriggerEnter2D (Collider2D other) {
        if (other.CompareTag("Acorn")) {
            acorns += 1;
            Destroy(other.gameObject);
        } else if (other.CompareTag("Mushroom")) {
            rb2d.velocity = Vector2.up * jumpVel * 1.8f;
        }
    }
}
