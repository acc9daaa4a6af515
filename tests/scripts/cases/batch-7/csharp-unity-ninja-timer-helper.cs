using UnityEngine;
using UnityEngine.InputSystem;

public class Countdown
{
    readonly float length;
    float left;
    public Countdown(float seconds) { length = seconds; }
    public bool Running => left > 0f;
    public void Begin() { left = length; }
    public void Cancel() { left = 0f; }
    public void Tick(float dt) { left -= dt; }
}

public class Ninja : MonoBehaviour
{
    const float RiseGravity = 2.6f, FallGravity = 4.5f;
    [SerializeField, Range(1, 30)] float launch = 13f;
    [SerializeField] LayerMask ground;
    readonly Countdown buffer = new Countdown(0.15f);
    readonly Countdown coyote = new Countdown(0.1f);
    Rigidbody2D rb;
    Collider2D box;
    Vector2 stick;

    void Awake()
    {
        rb = GetComponent<Rigidbody2D>();
        box = GetComponent<BoxCollider2D>();
    }

    void OnMove(InputValue v) { stick = v.Get<Vector2>(); }
    void OnJump(InputValue v) { if (v.isPressed) buffer.Begin(); }

    void FixedUpdate()
    {
        RaycastHit2D hit = Physics2D.BoxCast(box.bounds.center, box.bounds.size, 0f, Vector2.down, 0.05f, ground);
        if (hit) coyote.Begin();
        Vector2 v = rb.linearVelocity;
        v.x = stick.x * 8f;
        if (buffer.Running && coyote.Running)
        {
            v.y = launch;
            buffer.Cancel();
            coyote.Cancel();
        }
        rb.gravityScale = v.y < 0f ? FallGravity : RiseGravity;
        rb.linearVelocity = v;
        buffer.Tick(Time.fixedDeltaTime);
        coyote.Tick(Time.fixedDeltaTime);
    }
}
