using UnityEngine;

public class FpsBody : MonoBehaviour
{
    public Transform orientation, soles;
    public LayerMask groundMask;
    public float acceleration = 45f;
    public float jumpVelocity = 6.5f;
    public float mouseSensitivity = 2f;

    private Rigidbody rb;
    private float x, z, yaw;
    private bool jumping, sprinting, grounded;

    private void Awake() {
        rb = GetComponent<Rigidbody>();
        Cursor.visible = false;
    }

    private void Update() {
        ReadInput();
        Look();
    }

    private void FixedUpdate() {
        grounded = Physics.CheckSphere(soles.position, 0.1f, groundMask);
        Movement();
    }

    /* all the input lives here so it is easy to rebind later */
    private void ReadInput() {
        x = Input.GetAxisRaw("Horizontal");
        z = Input.GetAxisRaw("Vertical");
        jumping = Input.GetButtonDown("Jump");
        sprinting = Input.GetKey(KeyCode.LeftShift);
    }

    private void Look() {
        yaw += Input.GetAxis("Mouse X") * mouseSensitivity;
        orientation.localRotation = Quaternion.Euler(0, yaw, 0);
    }

    private void Movement() {
        float boost = sprinting ? 1.6f : 1f;
        if (!grounded) boost *= 0.3f;
        rb.AddForce((orientation.forward * z + orientation.right * x).normalized * acceleration * boost);

        if (grounded && jumping) {
            Vector3 v = rb.velocity;
            v.y = jumpVelocity;
            rb.velocity = v;
        }
    }
}
