using UnityEngine;

public class PlayerMove : MonoBehaviour
{
    // 이동 속도, 점프력
    public float moveSpeed = 7f;
    public float jumpPower;
    public int hp = 20;
    // 중력 변수
    float gravity = -20f;
    float yVelocity = 0;
    bool isJumping = false;
    CharacterController cc;

    void Start()
    {
        cc = GetComponent<CharacterController>();
    }

    void Update()
    {
        if (hp <= 0) return;
        Vector3 dir = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical")).normalized * moveSpeed;

        // 1. 바닥에 닿아 있으면 초기화한다.
        if ((cc.collisionFlags & CollisionFlags.Below) != 0)
        {
            isJumping = false;
            yVelocity = 0;
        }
        // 2. 스페이스 키를 누르면 점프한다.
        if (Input.GetButtonDown("Jump") && !isJumping)
        {
            yVelocity = jumpPower;
            isJumping = true;
        }
        // 3. v = v0 + at
        yVelocity += gravity * Time.deltaTime;
        dir.y = yVelocity;
        cc.Move(dir * Time.deltaTime);
    }

    public void DamageAction(int damage)
    {
        hp -= damage;
        print("남은 체력: " + hp);
    }
}
