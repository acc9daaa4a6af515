using UnityEngine;

public class FpsMover : MonoBehaviour
{
    public float jumpForce;
    public float jumpCooldown;
    public float playerHeight;
    public KeyCode jumpKey = KeyCode.Space;
    public LayerMask whatIsGround;
    bool canJump = true;
    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
        rb.freezeRotation = true;
    }

    void Update()
    {
        bool grounded = Physics.Raycast(transform.position, Vector3.down, playerHeight * 0.5f + 0.1f, whatIsGround);
        if (Input.GetKeyDown(jumpKey) && canJump && grounded)
        {
            canJump = false;
            rb.velocity = new Vector3(rb.velocity.x, 0f, rb.velocity.z);
            rb.AddForce(transform.up * jumpForce, ForceMode.Impulse);
            Invoke(nameof(AllowJump), jumpCooldown);
        }
    }

    void AllowJump() { canJump = true; }
}
