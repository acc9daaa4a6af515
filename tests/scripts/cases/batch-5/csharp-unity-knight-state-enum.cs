using UnityEngine;
using UnityEngine.SceneManagement;

[RequireComponent(typeof(Rigidbody2D))]
public class KnightMotor : MonoBehaviour
{
    enum Pose { Idle, Run, Rise, Fall, Hurt }

    [Header("Movement")]
    [SerializeField] float runSpeed = 6.5f;
    [SerializeField] float jumpSpeed;
    [SerializeField, Range(0, 1)] float cut = .45f;
    [Header("Checks")]
    [SerializeField] Transform boots;
    [SerializeField] LayerMask solid;

    Rigidbody2D body;
    Animator anim;
    Pose pose = Pose.Idle;
    int hearts = 3;

    bool OnGround => Physics2D.OverlapCircle(boots.position, 0.12f, solid) != null;

    void Awake()
    {
        body = GetComponent<Rigidbody2D>();
        anim = GetComponentInChildren<Animator>();
    }

    void Update()
    {
        var x = Input.GetAxisRaw("Horizontal");
        switch (pose)
        {
            case Pose.Idle:
            case Pose.Run:
                if (Input.GetButtonDown("Jump") && OnGround) Enter(Pose.Rise);
                else Enter(x == 0 ? Pose.Idle : Pose.Run);
                break;
            case Pose.Rise:
                if (Input.GetButtonUp("Jump"))
                    body.linearVelocity = new Vector2(body.linearVelocity.x, body.linearVelocity.y * cut);
                if (body.linearVelocity.y <= 0) Enter(Pose.Fall);
                break;
            case Pose.Fall:
                if (OnGround) Enter(Pose.Idle);
                break;
            default:
                return;
        }
        body.linearVelocity = new Vector2(x * runSpeed, body.linearVelocity.y);
    }

    void Enter(Pose next)
    {
        if (next == pose) return;
        pose = next;
        anim.SetInteger("pose", (int)pose);
        if (next == Pose.Rise) body.linearVelocity = new Vector2(body.linearVelocity.x, jumpSpeed);
    }

    void OnCollisionEnter2D(Collision2D c)
    {
        if (!c.gameObject.CompareTag("Enemy")) return;
        Enter(Pose.Hurt);
        body.AddForce(new Vector2(-4, 7), ForceMode2D.Impulse);
        Debug.Log($"ouch, {--hearts} left");
        if (hearts <= 0) SceneManager.LoadScene("GameOver");
        Invoke(nameof(Recover), 0.5f);
    }

    void Recover() => pose = Pose.Fall;
}
