using UnityEngine;

public class HoldJump : MonoBehaviour
{
    public Rigidbody2D rb;
    public Transform feetPos;
    public LayerMask whatIsGround;
    public float takeOff = 8f, extraLift = 14f;
    public float maxHold = 0.3f;
    float holdLeft;

    void Update()
    {
        bool onGround = Physics2D.OverlapCircle(feetPos.position, 0.2f, whatIsGround);
        if (onGround && Input.GetButtonDown("Jump"))
        {
            holdLeft = maxHold;
            rb.velocity = Vector2.up * takeOff;
        }
        // go higher while the key is down
        if (Input.GetButton("Jump") && holdLeft > 0)
        {
            rb.AddForce(Vector2.up * extraLift);
            holdLeft -= Time.deltaTime;
        }
        if (Input.GetButtonUp("Jump"))
        {
            holdLeft = 0;
        }
    }
}
