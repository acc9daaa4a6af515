using UnityEngine;

public class movement : MonoBehaviour
{
    CharacterController controller;
    public Transform cam;
    public float speed = 8f;
    public float sensitivity = 2f;
    public float jumpSpeed = 0.16f;
    public float gravity = 0.45f;

    float ySpeed;
    float pitch;

    void Awake() {
        controller = gameObject.GetComponent<CharacterController>();
        Cursor.visible = false;
    }

    void Update() {
        Look();
        Walk();
        Fall();
    }

    void Look() {
        transform.Rotate(0, Input.GetAxis("Mouse X") * sensitivity, 0);
        pitch = Mathf.Clamp(pitch - Input.GetAxis("Mouse Y") * sensitivity, -80, 80);
        cam.localRotation = Quaternion.Euler(pitch, 0, 0);
    }

    bool wasGrounded;

    void Walk() {
        Vector3 move = transform.right * Input.GetAxis("Horizontal") + transform.forward * Input.GetAxis("Vertical");
        controller.Move(move * speed * Time.deltaTime);
    }

    // works in the editor but in the build i fly to the moon??
    void Fall() {
        if (wasGrounded) {
            ySpeed = -0.01f;
            if (Input.GetButtonDown("Jump")) ySpeed = jumpSpeed;
        }
        ySpeed -= gravity * Time.deltaTime;
        controller.Move(new Vector3(0, ySpeed, 0));
        wasGrounded = controller.isGrounded;
    }
}
