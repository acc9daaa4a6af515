using UnityEngine;

public class Knight : MonoBehaviour
{
    [SerializeField] float speed;
    [SerializeField] float jumpPower;
    [SerializeField] LayerMask terrain;
    public int health = 3;

    Rigidbody2D body;
    BoxCollider2D box;
    Animator anim;
    float attackCooldown;

    void Start()
    {
        body = GetComponent<Rigidbody2D>();
        box = GetComponent<BoxCollider2D>();
        anim = GetComponent<Animator>();
    }

    void Update()
    {
        attackCooldown -= Time.deltaTime;
        if (Input.GetMouseButtonDown(0) && attackCooldown <= 0)
        {
            anim.SetTrigger("attack");
            attackCooldown = 0.4f;
        }
    }

    // everyone says physics goes in FixedUpdate so I moved it all here
    void FixedUpdate()
    {
        float x = Input.GetAxis("Horizontal");
        body.velocity = new Vector2(x * speed, body.velocity.y);

        if (onGround() == true)
        {
            if (Input.GetKeyDown("space"))
            {
                body.velocity = new Vector2(body.velocity.x, jumpPower);
            }
        }
        anim.SetBool("run", x != 0);
    }

    bool onGround()
    {
        RaycastHit2D hit = Physics2D.BoxCast(box.bounds.center, box.bounds.size, 0f, Vector2.down, 0.1f, terrain);
        return hit.collider != null;
    }

    public void TakeDamage(int amount)
    {
        health -= amount;
        if (health <= 0) Destroy(gameObject, 1f);
    }
}
