using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;  // 씬 전환에 필요

public class PenguinController : MonoBehaviour
{
    Rigidbody2D rigid2D;
    Animator animator;
    float jumpForce = 710.0f;
    float walkForce = 25.0f;
    float maxWalkSpeed = 2.5f;

    void Start()
    {
        Application.targetFrameRate = 60;
        this.rigid2D = GetComponent<Rigidbody2D>();
        this.animator = GetComponent<Animator>();
    }

    void Update()
    {
        // 점프한다 (y 속도가 0일 때만)
        if (Input.GetKeyDown(KeyCode.Space) && Mathf.Abs(this.rigid2D.velocity.y) < 0.01f)
        {
            this.animator.SetTrigger("JumpTrigger");
            this.rigid2D.AddForce(transform.up * this.jumpForce);
        }

        int dir = 0;
        if (Input.GetKey(KeyCode.RightArrow)) dir = 1;
        else if (Input.GetKey(KeyCode.LeftArrow)) dir = -1;

        // 너무 빨라지지 않게 제한
        if (Mathf.Abs(this.rigid2D.velocity.x) < this.maxWalkSpeed)
            this.rigid2D.AddForce(transform.right * dir * this.walkForce);

        if (dir != 0) transform.localScale = new Vector3(dir, 1, 1);

        // 화면 밖으로 떨어지면 처음부터
        if (transform.position.y < -8)
        {
            SceneManager.LoadScene("IceScene");
        }
    }

    // 깃발 도착
    void OnTriggerEnter2D(Collider2D other)
    {
        Debug.Log("도착!");
        SceneManager.LoadScene("ClearScene");
    }
}
