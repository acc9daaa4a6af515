using UnityEngine;
using UnityEngine.InputSystem;

namespace Courier.Player
{
    /// <summary>Driven by a PlayerInput component set to "Send Messages".</summary>
    public class CourierMotor : MonoBehaviour
    {
        private static readonly int AirborneHash = Animator.StringToHash("Airborne");

        [SerializeField] private float moveSpeed = 6f;
        [Tooltip("In metres")]
        [SerializeField] private float jumpHeight;
        [SerializeField] private float extraFallGravity = 14f;
        [SerializeField] private LayerMask whatIsGround;
        [SerializeField] private AudioClip grunt;

        private Rigidbody _body;
        private Animator _animator;
        private Vector2 _moveInput;
        private bool _jumpQueued;

        public bool Grounded { get; private set; }

        private void Awake()
        {
            _body = GetComponent<Rigidbody>();
            _body.freezeRotation = true;
            _animator = GetComponentInChildren<Animator>();
        }

        private void OnMove(InputValue value) => _moveInput = value.Get<Vector2>();

        private void OnJump(InputValue value)
        {
            if (value.isPressed && Grounded) _jumpQueued = true;
        }

        private void FixedUpdate()
        {
            Grounded = Physics.Raycast(transform.position, Vector3.down, 1.08f, whatIsGround);

            var planar = (transform.right * _moveInput.x + transform.forward * _moveInput.y) * moveSpeed;
            _body.velocity = new Vector3(planar.x, _body.velocity.y, planar.z);

            if (_jumpQueued)
            {
                _jumpQueued = false;
                var takeOff = Mathf.Sqrt(-2f * Physics.gravity.y * jumpHeight);
                _body.AddForce(Vector3.up * takeOff, ForceMode.VelocityChange);
                GetComponent<AudioSource>().PlayOneShot(grunt);
            }
            else if (!Grounded && _body.velocity.y < 0f)
            {
                _body.AddForce(Vector3.down * extraFallGravity, ForceMode.Acceleration);
            }
        }

        private void LateUpdate() => _animator.SetBool(AirborneHash, !Grounded);
    }
}
