using UnityEngine;

public struct PadState
{
    public float Move;
    public bool Jump;
    public bool Fire;
}

public class RobotPlayer : MonoBehaviour
{
    [SerializeField] Transform feet;
    [SerializeField] LayerMask whatIsGround;
    [SerializeField] float moveSpeed = 6f;
    [SerializeField] float jumpHeight = 2.8f;

    Rigidbody2D body;
    SpriteRenderer sprite;
    PadState pad;
    float nextShot;

    void Start()
    {
        body = GetComponent<Rigidbody2D>();
        sprite = GetComponent<SpriteRenderer>();
    }

    // input in Update, physics in FixedUpdate
    void Update()
    {
        pad.Move = Input.GetAxis("Horizontal");
        pad.Jump = Input.GetButtonDown("Jump");
        pad.Fire = Input.GetButton("Fire1");

        if (pad.Move != 0) sprite.flipX = pad.Move < 0;
        if (pad.Fire && Time.time > nextShot)
        {
            nextShot = Time.time + 0.25f;
            GetComponent<AudioSource>().Play();
        }
    }

    void FixedUpdate()
    {
        bool grounded = Physics2D.OverlapCircle(feet.position, 0.15f, whatIsGround) != null;

        Vector2 v = body.velocity;
        v.x = pad.Move * moveSpeed;
        if (pad.Jump && grounded)
        {
            v.y = Mathf.Sqrt(-2f * Physics2D.gravity.y * body.gravityScale * jumpHeight);
        }
        body.velocity = v;
    }
}
