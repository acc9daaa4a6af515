using UnityEngine;

[System.Serializable]
public class JumpSettings
{
    public float impulse = 14f;
    public float baseGravity = 3f;
    public float hangThreshold = 2f;
    public float hangMultiplier = 0.5f;
    public float fallMultiplier = 1.8f;
    public float maxFallSpeed = 18f;
}

public class MothController : MonoBehaviour
{
    public JumpSettings jump = new JumpSettings();
    public Transform feet;
    public Vector2 feetSize = new Vector2(0.5f, 0.06f);
    public LayerMask solid;
    public ParticleSystem puff;

    Rigidbody2D rb2d;
    float lastPressed = -10f;
    float lastGrounded = -10f;

    #region Unity callbacks
    void Awake() { rb2d = GetComponent<Rigidbody2D>(); }

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Z)) lastPressed = Time.time;
    }

    void FixedUpdate()
    {
        if (Physics2D.OverlapBox(feet.position, feetSize, 0, solid) != null) lastGrounded = Time.time;

        Run(Input.GetAxisRaw("Horizontal"));
        if (Time.time - lastPressed < 0.1f && Time.time - lastGrounded < 0.1f) Jump();
        ShapeGravity();
    }
    #endregion

    void Run(float input)
    {
        float gap = input * 9f - rb2d.velocity.x;
        rb2d.AddForce(gap * 7f * Vector2.right);
    }

    void Jump()
    {
        lastPressed = lastGrounded = -10f;
        rb2d.velocity = new Vector2(rb2d.velocity.x, 0f);
        rb2d.AddForce(jump.impulse * Vector2.up, ForceMode2D.Impulse);
        puff.Play();
    }

    void ShapeGravity()
    {
        float vy = rb2d.velocity.y;
        if (Mathf.Abs(vy) < jump.hangThreshold)
            rb2d.gravityScale = jump.baseGravity * jump.hangMultiplier;
        else if (vy < 0)
            rb2d.gravityScale = jump.baseGravity * jump.fallMultiplier;
        else
            rb2d.gravityScale = jump.baseGravity;

        rb2d.velocity = new Vector2(rb2d.velocity.x, Mathf.Max(vy, -jump.maxFallSpeed));
    }

    void OnDrawGizmosSelected()
    {
        Gizmos.color = Color.yellow;
        Gizmos.DrawWireSphere(feet.position, feetSize.x);
    }
}
