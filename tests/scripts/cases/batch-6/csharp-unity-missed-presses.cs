using UnityEngine;

public class Fox : MonoBehaviour
{
    public float runSpeed = 5;
    public float jumpSpeed = 9.5f;
    public Animator anim;
    Rigidbody2D rb2d;
    Collider2D coll;
    bool jumpPressed;

    void Start() {
        rb2d = GetComponent<Rigidbody2D>();
        coll = GetComponent<Collider2D>();
    }

    void FixedUpdate() {
        jumpPressed = Input.GetButtonDown("Jump");
        Move(Input.GetAxisRaw("Horizontal"));
    }

    void Move(float dir) {
        Vector2 v = rb2d.velocity;
        v.x = dir * runSpeed;
        if (jumpPressed && coll.IsTouchingLayers(LayerMask.GetMask("Ground"))) {
            v.y = jumpSpeed;
            anim.SetTrigger("jump");
        }
        rb2d.velocity = v;
    }
}
