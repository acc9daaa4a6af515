using System.Collections;
using UnityEngine;
using UnityEngine.UI;

public class PlayerMove : MonoBehaviour
{
    // 이동 속도 변수
    public float moveSpeed = 6f;
    // 점프력 변수
    public float jumpPower = 10f;
    // 체력
    public int hp = 20;
    public Text hpText;
    public GameObject hitEffect;

    CharacterController cc;
    float gravity = -18f;
    float yVelocity = 0;
    bool isJumping = false;

    void Start()
    {
        cc = GetComponent<CharacterController>();
    }

    void Update()
    {
        hpText.text = "HP : " + hp;
    }

    void FixedUpdate()
    {
        // 1. 입력을 받아 방향을 만든다.
        Vector3 dir = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical"));
        dir = transform.TransformDirection(dir.normalized) * moveSpeed;

        // 2. 바닥에 닿았다면 점프 상태를 초기화한다.
        if ((cc.collisionFlags & CollisionFlags.Below) != 0)
        {
            isJumping = false;
            yVelocity = 0;
        }

        // 3. 스페이스 바를 누르면 점프한다.
        if (Input.GetKeyDown(KeyCode.Space) && !isJumping)
        {
            yVelocity = jumpPower;
            isJumping = true;
        }

        // 4. 중력을 적용하고 이동한다. (p = p0 + vt)
        yVelocity += gravity * Time.deltaTime;
        dir.y = yVelocity;
        cc.Move(dir * Time.deltaTime);
    }

    public void DamageAction(int damage)
    {
        hp -= damage;
        if (hp > 0) StartCoroutine(PlayHitEffect());
    }

    IEnumerator PlayHitEffect()
    {
        hitEffect.SetActive(true);
        yield return new WaitForSeconds(0.3f);
        hitEffect.SetActive(false);
    }
}
