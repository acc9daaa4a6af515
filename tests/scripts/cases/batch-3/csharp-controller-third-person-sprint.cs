using UnityEngine;

namespace Island.Characters
{
    public class ExplorerLocomotion : MonoBehaviour
    {
        [SerializeField] private float m_WalkSpeed = 3f;
        [SerializeField] private float m_SprintSpeed = 6.5f;
        [SerializeField] private float m_JumpSpeed = 7f;
        [SerializeField] private float m_StickToGround = 2f;
        [SerializeField] private float m_GravityMultiplier = 2f;

        private static readonly int k_Speed = Animator.StringToHash("Speed");
        private CharacterController m_Controller;
        private Animator m_Animator;
        private Vector3 m_Motion;
        private float m_Stamina = 100f;

        private void Start()
        {
            m_Controller = GetComponent<CharacterController>();
            m_Animator = GetComponent<Animator>();
            Cursor.lockState = CursorLockMode.Locked;
        }

        // moved here from FixedUpdate, the camera was jittering
        private void Update()
        {
            var wish = new Vector3(Input.GetAxis("Horizontal"), 0f, Input.GetAxis("Vertical")).normalized;
            bool sprint = Input.GetKey(KeyCode.LeftShift) && m_Stamina > 0f;
            m_Stamina = Mathf.Clamp(m_Stamina + (sprint ? -20f : 8f) * Time.deltaTime, 0f, 100f);

            float speed = sprint ? m_SprintSpeed : m_WalkSpeed;
            m_Motion.x = wish.x * speed;
            m_Motion.z = wish.z * speed;

            if (m_Controller.isGrounded)
            {
                m_Motion.y = -m_StickToGround;
                if (Input.GetButtonDown("Jump"))
                {
                    m_Motion.y = m_JumpSpeed;
                    m_Animator.SetTrigger("Jump");
                }
            }
            else
            {
                m_Motion += Physics.gravity * m_GravityMultiplier * Time.fixedDeltaTime;
            }

            m_Controller.Move(m_Motion * Time.fixedDeltaTime);

            if (wish.magnitude > 0.1f)
                transform.rotation = Quaternion.Slerp(transform.rotation, Quaternion.LookRotation(wish), 0.2f);
            m_Animator.SetFloat(k_Speed, wish.magnitude * speed);
        }
    }
}
