using UnityEngine;

[RequireComponent(typeof(Rigidbody2D))]
public class PlayerMovement : MonoBehaviour
{
    [Header("Movement")]
    [SerializeField] private float speed = 8f;
    [SerializeField] private float jumpingPower = 15f;

    [Header("Assists")]
    [SerializeField, Range(0f, 0.3f)] private float coyoteTime = 0.15f;
    [SerializeField, Range(0f, 0.3f)] private float bufferTime = 0.12f;

    [Header("References")]
    [SerializeField] private Rigidbody2D rb;
    [SerializeField] private Transform groundCheck;
    [SerializeField] private LayerMask groundLayer;
    [SerializeField] private Animator animator;

    private float horizontal;
    private float coyoteCounter;
    private float bufferCounter;
    private bool facingRight = true;

    private void Update()
    {
        horizontal = Input.GetAxisRaw("Horizontal");

        coyoteCounter = IsGrounded() ? coyoteTime : coyoteCounter - Time.deltaTime;

        if (Input.GetButtonDown("Jump"))
            bufferCounter = bufferTime;
        else
            bufferCounter -= Time.deltaTime;

        if (bufferCounter > 0f && coyoteCounter > 0f)
        {
            rb.linearVelocity = new Vector2(rb.linearVelocity.x, jumpingPower);
            bufferCounter = 0f;
            animator.SetTrigger("takeOff");
        }

        // let go early = smaller jump
        if (Input.GetButtonUp("Jump") && rb.linearVelocity.y > 0f)
        {
            rb.linearVelocity = new Vector2(rb.linearVelocity.x, rb.linearVelocity.y * 0.45f);
            coyoteCounter = 0f;
        }

        animator.SetFloat("xSpeed", Mathf.Abs(horizontal));
        if (facingRight && horizontal < 0f || !facingRight && horizontal > 0f) Flip();
    }

    private void FixedUpdate()
    {
        rb.linearVelocity = new Vector2(horizontal * speed, rb.linearVelocity.y);
    }

    private bool IsGrounded() => Physics2D.OverlapCircle(groundCheck.position, 0.15f, groundLayer);

    private void Flip()
    {
        facingRight = !facingRight;
        Vector3 s = transform.localScale;
        s.x *= -1f;
        transform.localScale = s;
    }
}
