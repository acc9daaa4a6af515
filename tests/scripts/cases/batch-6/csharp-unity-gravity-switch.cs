using UnityEngine;

[RequireComponent(typeof(Rigidbody2D))]
public class HeightJump : MonoBehaviour
{
    [Header("Jump")]
    [SerializeField, Range(1f, 8f)] float jumpHeight = 3.5f;
    [SerializeField] float riseScale = 2.5f;
    [SerializeField] float fallScale = 6f;
    [SerializeField] LayerMask solid;
    Rigidbody2D _rb;
    bool _wantsJump;

    bool Grounded => Physics2D.Raycast(transform.position, Vector2.down, 0.6f, solid);

    void Start() => _rb = GetComponent<Rigidbody2D>();

    void Update()
    {
        _wantsJump |= Input.GetButtonDown("Jump");
    }

    void FixedUpdate()
    {
        if (_wantsJump && Grounded)
        {
            float launch = Mathf.Sqrt(-2f * Physics2D.gravity.y * riseScale * jumpHeight);
            _rb.AddForce(Vector2.up * launch * _rb.mass, ForceMode2D.Impulse);
        }
        _wantsJump = false;
        _rb.gravityScale = _rb.linearVelocity.y > 0 ? riseScale : fallScale;
    }
}
