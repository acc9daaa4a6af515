using UnityEngine;

public class PlayerMotor : MonoBehaviour
{
    const float Gravity = 24f;
    [SerializeField] private float jumpSpeed = 9f;
    [SerializeField] private float turnSpeed = 120f;
    private CharacterController cc;
    private Vector3 motion = Vector3.zero;

    void Awake()
    {
        cc = GetComponent<CharacterController>();
        Cursor.lockState = CursorLockMode.Locked;
    }

    void Update()
    {
        transform.Rotate(0, Input.GetAxis("Mouse X") * turnSpeed * Time.deltaTime, 0);
        if (cc.isGrounded)
        {
            motion = transform.TransformDirection(new Vector3(0, 0, Input.GetAxis("Vertical")));
            motion *= 4.5f;
            if (Input.GetButton("Jump"))
                motion.y = jumpSpeed;
        }
        motion.y -= Gravity * Time.fixedDeltaTime;
        cc.Move(motion * Time.deltaTime);
    }
}
