using UnityEngine;

[RequireComponent(typeof(Rigidbody2D), typeof(BoxCollider2D))]
public class KnightMotor : MonoBehaviour
{
    private enum State { Idle, Run, Rise, Fall, Hurt }

    [Header("Movement")]
    [SerializeField] private float runSpeed = 7.5f;
    [SerializeField] private float jumpSpeed = 15f;
    [SerializeField, Range(0f, 1f)] private float jumpCut = 0.45f;
    [SerializeField] private LayerMask solid;

    private const float CoyoteTime = 0.12f;
    private const float BufferTime = 0.15f;

    private Rigidbody2D _rb;
    private BoxCollider2D _box;
    private Animator _anim;
    private State _state = State.Idle;
    private float _coyote, _buffer, _dirX;

    private void Awake()
    {
        _rb = GetComponent<Rigidbody2D>();
        _box = GetComponent<BoxCollider2D>();
        _anim = GetComponentInChildren<Animator>();
    }

    private void Update()
    {
        if (_state == State.Hurt) return;

        _dirX = Input.GetAxisRaw("Horizontal");
        _coyote = IsGrounded() && _state != State.Rise ? CoyoteTime : _coyote - Time.deltaTime;
        _buffer = Input.GetButtonDown("Jump") ? BufferTime : _buffer - Time.deltaTime;

        if (_buffer > 0f && _coyote > 0f)
        {
            _buffer = _coyote = 0f;
            _rb.velocity = new Vector2(_rb.velocity.x, jumpSpeed);
            SetState(State.Rise);
        }

        switch (_state)
        {
            case State.Rise:
                if (Input.GetButtonUp("Jump"))
                    _rb.velocity = new Vector2(_rb.velocity.x, _rb.velocity.y * jumpCut);
                if (_rb.velocity.y <= 0f) SetState(State.Fall);
                break;
            case State.Fall:
                if (IsGrounded()) SetState(State.Idle);
                break;
            default:
                SetState(_dirX != 0f ? State.Run : State.Idle);
                break;
        }
    }

    private void FixedUpdate()
    {
        _rb.velocity = new Vector2(_dirX * runSpeed, Mathf.Max(_rb.velocity.y, -20f));
    }

    private void SetState(State next)
    {
        _state = next;
        _anim.SetInteger("state", (int)next);
    }

    private bool IsGrounded()
    {
        return Physics2D.BoxCast(_box.bounds.center, _box.bounds.size, 0f, Vector2.down, .1f, solid);
    }
}
