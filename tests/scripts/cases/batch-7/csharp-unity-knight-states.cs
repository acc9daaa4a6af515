using UnityEngine;

public class KnightMotor : MonoBehaviour
{
    enum State { Idle, Run, Air, Hurt }

    [SerializeField] float jumpHeight;
    [SerializeField] float runSpeed = 6f;
    [SerializeField] Transform feet;
    [SerializeField] LayerMask solid;

    State state;
    Rigidbody2D body;
    Animator anim;
    float lastPress = -10f, lastGround = -10f;

    bool OnGround => Physics2D.OverlapCircle(feet.position, 0.08f, solid) != null;

    void Awake()
    {
        body = GetComponent<Rigidbody2D>();
        anim = GetComponent<Animator>();
    }

    void Update()
    {
        if (Input.GetButtonDown("Jump")) lastPress = Time.time;
        anim.SetInteger("state", (int)state);
    }

    void FixedUpdate()
    {
        float x = Input.GetAxisRaw("Horizontal");
        switch (state)
        {
            case State.Idle:
            case State.Run:
                if (OnGround) lastGround = Time.time;
                state = x == 0 ? State.Idle : State.Run;
                if (Time.time - lastPress < 0.12f && Time.time - lastGround < 0.1f) Leap();
                break;
            case State.Air:
                if (body.velocity.y <= 0 && OnGround) state = State.Idle;
                break;
            case State.Hurt:
                return;
        }
        body.velocity = new Vector2(x * runSpeed, Mathf.Max(body.velocity.y, -18f));
    }

    void Leap()
    {
        float g = Physics2D.gravity.y * body.gravityScale;
        body.velocity = new Vector2(body.velocity.x, Mathf.Sqrt(-2f * g * jumpHeight));
        lastPress = -10f;
        state = State.Air;
    }

    public void Hit(Vector2 knockback)
    {
        state = State.Hurt;
        body.velocity = knockback;
        Invoke("Recover", 0.4f);
    }

    void Recover() => state = State.Air;
}
