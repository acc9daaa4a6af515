using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class PlayerMove : MonoBehaviour
{
    public float maxSpeed = 5;
    public float 점프력 = 7f;
    public float 추가힘 = 11f;   // 누르고 있는 동안 더해주는 힘
    public Text scoreText;

    Rigidbody2D rigid;
    SpriteRenderer spriteRenderer;
    Animator anim;
    bool 점프중 = false;
    float 누른시간;
    int score;

    void Awake()
    {
        rigid = GetComponent<Rigidbody2D>();
        spriteRenderer = GetComponent<SpriteRenderer>();
        anim = GetComponent<Animator>();
    }

    void Update()
    {
        //점프
        if (Input.GetKeyDown(KeyCode.Space) && !점프중) {
            rigid.AddForce(Vector2.up * 점프력, ForceMode2D.Impulse);
            점프중 = true;
            누른시간 = 0;
            anim.SetBool("isJumping", true);
        }

        //길게 누르면 더 높이
        if (Input.GetKey(KeyCode.Space) && 점프중 && 누른시간 < 0.35f) {
            rigid.AddForce(Vector2.up * 추가힘);
            누른시간 += Time.deltaTime;
        }

        //방향 전환
        if (Input.GetButton("Horizontal"))
            spriteRenderer.flipX = Input.GetAxisRaw("Horizontal") == -1;
    }

    void FixedUpdate()
    {
        float h = Input.GetAxisRaw("Horizontal");
        rigid.AddForce(Vector2.right * h, ForceMode2D.Impulse);

        //최대 속도 제한
        if (rigid.velocity.x > maxSpeed)
            rigid.velocity = new Vector2(maxSpeed, rigid.velocity.y);
        else if (rigid.velocity.x < maxSpeed * (-1))
            rigid.velocity = new Vector2(maxSpeed * (-1), rigid.velocity.y);
    }

    void OnCollisionEnter2D(Collision2D collision)
    {
        if (collision.gameObject.tag == "Ground") {
            점프중 = false;
            anim.SetBool("isJumping", false);
        }
    }

    void OnTriggerEnter2D(Collider2D other)
    {
        if (other.tag == "Coin") {
            score += 100;
            scoreText.text = "점수 : " + score;
            Destroy(other.gameObject);
        }
    }
}
