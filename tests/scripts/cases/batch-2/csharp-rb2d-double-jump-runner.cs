using UnityEngine;

// 플레이어 캐릭터를 제어한다
public class HamsterController : MonoBehaviour {
   public AudioClip fallClip; // 떨어질 때 소리
   public float jumpForce = 720f; // 점프 힘
   public const int MaxJump = 2;

   private int usedJumps = 0; // 지금까지 뛴 횟수
   private bool onWheel = false;
   private bool finished = false;

   private Rigidbody2D hamsterBody;
   private Animator animator;
   private AudioSource speaker;

   private void Start() {
       hamsterBody = GetComponent<Rigidbody2D>();
       animator = GetComponent<Animator>();
       speaker = GetComponent<AudioSource>();
   }

   private void Update() {
       if (finished) return;

       bool tap = Input.GetMouseButtonDown(0) || Input.GetKeyDown(KeyCode.Space);
       if (tap && usedJumps < MaxJump)
       {
           ++usedJumps;
           // 직전 속도의 영향을 없앤다
           hamsterBody.velocity = Vector2.zero;
           hamsterBody.AddForce(new Vector2(0, jumpForce));
           speaker.Play();
       }

       animator.SetBool("OnWheel", onWheel);
   }

   private void OnTriggerEnter2D(Collider2D other) {
       if (other.tag == "Pit" && !finished)
       {
           speaker.clip = fallClip;
           speaker.Play();
           hamsterBody.velocity = Vector2.zero;
           finished = true;
       }
   }

   private void OnCollisionEnter2D(Collision2D collision) {
       // 위를 향한 면에 닿았을 때만 착지로 본다
       if (collision.contacts[0].normal.y > 0.6f)
       {
           onWheel = true;
           usedJumps = 0;
       }
   }

   private void OnCollisionExit2D(Collision2D collision) {
       onWheel = false;
   }
}
