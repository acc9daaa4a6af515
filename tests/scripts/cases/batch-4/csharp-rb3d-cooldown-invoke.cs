using UnityEngine;
using UnityEngine.InputSystem;

public class ParkourBody : MonoBehaviour
{
    [Header("Movement")]
    public float moveSpeed = 7;

    [Header("Jumping")]
    public float jumpImpulse;
    public float jumpCooldown = 0.25f;
    public float extraGravity = 8f;
    bool readyToJump;

    [Header("Ground Check")]
    public float playerHeight = 1f;
    public LayerMask whatIsGround;
    bool grounded;

    Vector2 moveInput;
    Rigidbody rb;

    private void Start()
    {
        rb = GetComponent<Rigidbody>();
        rb.freezeRotation = true;
        ResetJump();
    }

    public void OnMove(InputValue v)
    {
        moveInput = v.Get<Vector2>();
    }

    public void OnJump()
    {
        if (!readyToJump || !grounded) return;
        readyToJump = false;

        // always start from zero so every jump is the same
        rb.velocity = new Vector3(rb.velocity.x, 0f, rb.velocity.z);
        rb.AddForce(transform.up * jumpImpulse, ForceMode.Impulse);

        Invoke(nameof(ResetJump), jumpCooldown);
    }

    private void FixedUpdate()
    {
        grounded = Physics.Raycast(transform.position, Vector3.down, playerHeight * 0.5f + 0.2f, whatIsGround);

        Vector3 dir = transform.forward * moveInput.y + transform.right * moveInput.x;
        rb.AddForce(dir.normalized * moveSpeed * (grounded ? 10f : 4f), ForceMode.Force);

        if (!grounded)
            rb.AddForce(Vector3.down * extraGravity, ForceMode.Acceleration);
    }

    private void ResetJump()
    {
        readyToJump = true;
    }
}
