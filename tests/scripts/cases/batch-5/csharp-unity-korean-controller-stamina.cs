using UnityEngine;

public class 플레이어이동 : MonoBehaviour
{
    public float 걷기속도 = 4f;
    public float 달리기속도 = 7f;
    public float 점프력;
    public float 중력 = 18f;
    public float 스태미나 = 100f;

    CharacterController cc;
    float 수직속도;
    float 마우스X;

    void Start()
    {
        cc = GetComponent<CharacterController>();
        Cursor.lockState = CursorLockMode.Locked;
    }

    void Update()
    {
        회전();
        이동();
    }

    void 회전()
    {
        마우스X += Input.GetAxis("Mouse X") * 200 * Time.deltaTime;
        transform.eulerAngles = new Vector3(0, 마우스X, 0);
    }

    void 이동()
    {
        Vector3 dir = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical"));
        bool 달리기 = Input.GetKey(KeyCode.LeftShift) && 스태미나 > 0;
        스태미나 = Mathf.Clamp(스태미나 + (달리기 ? -20 : 8) * Time.deltaTime, 0, 100);
        dir = transform.TransformDirection(dir.normalized) * (달리기 ? 달리기속도 : 걷기속도);

        if (cc.isGrounded)
        {
            수직속도 = -1f;
            // 빌드하면 점프가 낮아짐... 왜??
            if (Input.GetButtonDown("Jump") && 스태미나 >= 10)
            {
                수직속도 = 점프력 * Time.deltaTime;
                스태미나 -= 10;
            }
        }
        else
        {
            수직속도 -= 중력 * Time.deltaTime;
        }

        dir.y = 수직속도;
        cc.Move(dir * Time.deltaTime);
    }
}
