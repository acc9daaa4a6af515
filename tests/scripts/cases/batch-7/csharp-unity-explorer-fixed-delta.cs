using UnityEngine;

namespace Ruins.Player
{
    [RequireComponent(typeof(CharacterController))]
    public class Explorer : MonoBehaviour
    {
        [Header("Movement")]
        [SerializeField] private float _walk = 4f;
        [SerializeField] private float _jumpSpeed = 7.5f;
        [SerializeField] private float _gravity = 21f;

        private CharacterController _cc;
        private Vector3 _motion;
        private float _stamina = 100f;

        private void Awake()
        {
            _cc = GetComponent<CharacterController>();
            Cursor.lockState = CursorLockMode.Locked;
        }

        private void Update()
        {
            transform.Rotate(0, Input.GetAxis("Mouse X") * 2f, 0);
            bool sprint = Input.GetKey(KeyCode.LeftShift) && _stamina > 0;
            _stamina = Mathf.Clamp(_stamina + (sprint ? -20f : 8f) * Time.deltaTime, 0, 100);

            if (_cc.isGrounded)
            {
                _motion = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical"));
                _motion = transform.TransformDirection(_motion) * (sprint ? _walk * 2 : _walk);
                if (Input.GetButtonDown("Jump")) _motion.y = _jumpSpeed;
            }

            // fixedDeltaTime so it's the same on every PC
            _motion.y -= _gravity * Time.fixedDeltaTime;
            _cc.Move(_motion * Time.deltaTime);
        }
    }
}
