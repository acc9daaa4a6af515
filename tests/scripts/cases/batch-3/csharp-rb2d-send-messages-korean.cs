using UnityEngine;
using UnityEngine.InputSystem;

// 쿠키 캐릭터 조작 (PlayerInput - Send Messages 방식)
public class CookieController : MonoBehaviour
{
    [Header("점프 설정")]
    [SerializeField] float jumpPower = 400f;
    [SerializeField] int maxJumpCount = 2;   // 2단 점프까지

    [Header("효과음")]
    [SerializeField] AudioClip jumpClip;
    [SerializeField] AudioClip hitClip;

    public int Hp { get; private set; } = 3;
    public bool IsDead => Hp <= 0;

    int jumpCount;
    Rigidbody2D rigid;
    Animator anim;
    AudioSource sfx;

    void Awake()
    {
        rigid = GetComponent<Rigidbody2D>();
        anim = GetComponent<Animator>();
        sfx = GetComponent<AudioSource>();
    }

    void OnJump(InputValue value)
    {
        if (IsDead || !value.isPressed) return;
        if (jumpCount >= maxJumpCount) return;

        jumpCount++;
        rigid.linearVelocity = Vector2.zero;      // 속도를 0으로 만든 뒤 힘을 준다
        rigid.AddForce(new Vector2(0, jumpPower));
        anim.SetTrigger(jumpCount == 1 ? "doJump" : "doDoubleJump");
        sfx.PlayOneShot(jumpClip);
    }

    void OnSlide(InputValue value)
    {
        anim.SetBool("isSlide", value.isPressed && jumpCount == 0);
    }

    void OnCollisionEnter2D(Collision2D collision)
    {
        // 윗면을 밟았을 때만 착지로 인정
        if (collision.contacts[0].normal.y > 0.6f)
        {
            jumpCount = 0;
        }
    }

    void OnTriggerEnter2D(Collider2D other)
    {
        if (!other.CompareTag("Obstacle")) return;

        Hp--;
        sfx.PlayOneShot(hitClip);
        rigid.AddForce(Vector2.up * 3, ForceMode2D.Impulse);
        Debug.Log($"남은 체력 : {Hp}");
    }
}
