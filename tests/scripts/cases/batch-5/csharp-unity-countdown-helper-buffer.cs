using System;
using UnityEngine;

[Serializable]
public class Countdown
{
    readonly float length;
    float left;
    public Countdown(float seconds) { length = seconds; }
    public bool Running => left > 0f;
    public void Restart() => left = length;
    public void Stop() => left = 0f;
    public void Tick(float dt) { if (Running) left -= dt; }
}

public sealed class ExplorerBody : MonoBehaviour
{
    [Tooltip("metres")] [SerializeField] private float m_ApexHeight = 1.6f;
    [SerializeField] private float m_FallBoost = 1.4f;
    [SerializeField] private float m_Accel = 30f;

    private readonly Countdown m_Buffer = new Countdown(0.15f);
    private readonly Countdown m_Coyote = new Countdown(0.1f);
    private Rigidbody m_Body;
    private Vector3 m_Wish;

    public event Action Jumped;
    public bool Grounded { get; private set; }

    private void Awake() => m_Body = GetComponent<Rigidbody>();

    private void Update()
    {
        m_Wish = new Vector3(Input.GetAxisRaw("Horizontal"), 0f, Input.GetAxisRaw("Vertical")).normalized;
        if (Input.GetButtonDown("Jump")) m_Buffer.Restart();
    }

    private void FixedUpdate()
    {
        Grounded = Physics.Raycast(transform.position, Vector3.down, 1.05f);
        if (Grounded) m_Coyote.Restart();

        if (m_Buffer.Running && m_Coyote.Running)
        {
            m_Buffer.Stop();
            m_Coyote.Stop();
            float v = Mathf.Sqrt(-2f * Physics.gravity.y * m_ApexHeight);
            m_Body.AddForce(Vector3.up * (v - m_Body.velocity.y), ForceMode.VelocityChange);
            Jumped?.Invoke();
        }
        else if (!Grounded && m_Body.velocity.y < 0f)
        {
            m_Body.AddForce(Physics.gravity * m_FallBoost, ForceMode.Acceleration);
        }

        m_Body.AddForce(m_Wish * m_Accel, ForceMode.Acceleration);
        m_Buffer.Tick(Time.fixedDeltaTime);
        m_Coyote.Tick(Time.fixedDeltaTime);
    }
}
