using UnityEngine;

// 리지드바디 없이 구현한 점프
public class SlimeJump : MonoBehaviour
{
    enum State { Idle, Up, Down }

    [Header("점프 설정")]
    [SerializeField] float m_fJumpSpeed = 9.0f;
    [SerializeField] float m_fGravity = 22.0f;
    [Header("이동 설정")]
    [SerializeField] float m_fMoveSpeed = 3.0f;

    State m_eState = State.Idle;
    float m_fVelocity = 0.0f;
    float m_fGroundY;
    Animator m_Animator;

    void Start()
    {
        m_fGroundY = transform.position.y; // 시작 높이 저장
        m_Animator = GetComponent<Animator>();
    }

    void Update()
    {
        float h = Input.GetAxisRaw("Horizontal");
        transform.Translate(h * m_fMoveSpeed * Time.deltaTime, 0, 0);

        switch (m_eState)
        {
            case State.Idle:
                if (Input.GetKeyDown(KeyCode.Space))
                {
                    m_fVelocity = m_fJumpSpeed;
                    m_eState = State.Up;
                }
                break;
            case State.Up:
                JumpProcess();
                if (m_fVelocity <= 0) m_eState = State.Down; // 최고점
                break;
            case State.Down:
                JumpProcess();
                if (transform.position.y <= m_fGroundY) Land();
                break;
        }
        m_Animator.SetInteger("State", (int)m_eState);
    }

    void JumpProcess()
    {
        float t = Time.fixedDeltaTime; // 물리 계산이니까 fixedDeltaTime
        m_fVelocity -= m_fGravity * t;
        transform.position += new Vector3(0, m_fVelocity * t, 0);
    }

    void Land()
    {
        Vector3 pos = transform.position;
        pos.y = m_fGroundY;
        transform.position = pos;
        m_eState = State.Idle;
    }
}
