using UnityEngine;
using UnityEngine.UI;

public class Cookie : MonoBehaviour
{
    public float jumpPower; // 인스펙터에서 조절
    public Text 점수텍스트;
    int 점수 = 0;
    int jumpCnt = 0;
    Rigidbody2D rigid;
    Animator ani;

    void Start()
    {
        rigid = GetComponent<Rigidbody2D>();
        ani = GetComponent<Animator>();
    }

    void Update()
    {
        // 2단 점프까지 가능
        if (Input.GetKeyDown(KeyCode.Space) && jumpCnt < 2)
        {
            jumpCnt++;
            rigid.velocity = Vector2.zero;
            rigid.AddForce(Vector2.up * jumpPower * Time.deltaTime);
            ani.SetTrigger("doJump");
        }
        ani.SetBool("isSlide", Input.GetKey(KeyCode.DownArrow));
    }

    void OnCollisionEnter2D(Collision2D col)
    {
        if (col.contacts[0].normal.y > 0.7f) jumpCnt = 0; // 바닥
    }

    void OnTriggerEnter2D(Collider2D col)
    {
        if (col.tag == "Jelly")
        {
            점수 += 100;
            점수텍스트.text = $"점수 : {점수}";
            Destroy(col.gameObject);
        }
    }
}
