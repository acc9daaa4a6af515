using UnityEngine;

public class NekoPlayer : MonoBehaviour
{
    #region settings
    public float walk = 4.0f;
    public float riseSpeed = 8.0f;
    public int riseLimit = 18;
    public LayerMask blockLayer;
    public Transform paw;
    #endregion

    public static string gameState = "playing";
    Rigidbody2D rbody;
    Animator animator;
    int riseCount;
    bool rising = false;

    void Start()
    {
        rbody = this.GetComponent<Rigidbody2D>();
        animator = this.GetComponent<Animator>();
        gameState = "playing";
    }

    void Update()
    {
        if (gameState != "playing") { return; }

        bool onBlock = Physics2D.OverlapCircle(paw.position, 0.1f, blockLayer);
        float vy = rbody.velocity.y;

        if (onBlock && Input.GetKeyDown(KeyCode.Z))
        {
            rising = true;
            riseCount = 0;
        }
        if (rising)
        {
            if (Input.GetKey(KeyCode.Z) && riseCount < riseLimit)
            {
                vy = riseSpeed;
                riseCount++;
            }
            else
            {
                rising = false;
            }
        }
        rbody.velocity = new Vector2(Input.GetAxisRaw("Horizontal") * walk, vy);
        animator.SetBool("air", !onBlock);
    }

    public void Goal()
    {
        gameState = "clear";
        rbody.velocity = Vector2.zero;
    }
}
