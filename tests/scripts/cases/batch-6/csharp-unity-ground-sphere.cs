using UnityEngine;

public class Walker : MonoBehaviour
{
    public CharacterController controller;
    public Transform groundCheck;
    public LayerMask groundMask;
    public float walkSpeed = 6f;
    public float gravity = -19.62f;
    public float jumpStrength = 480f;
    Vector3 fall;

    void Update()
    {
        bool isGrounded = Physics.CheckSphere(groundCheck.position, 0.3f, groundMask);
        if (isGrounded && fall.y < 0)
            fall.y = -2f;

        Vector3 wish = transform.right * Input.GetAxis("Horizontal") + transform.forward * Input.GetAxis("Vertical");
        controller.Move(wish * walkSpeed * Time.deltaTime);

        if (Input.GetButtonDown("Jump") && isGrounded)
        {
            fall.y = jumpStrength * Time.deltaTime;
        }

        fall.y += gravity * Time.deltaTime;
        controller.Move(fall * Time.deltaTime);
    }
}
