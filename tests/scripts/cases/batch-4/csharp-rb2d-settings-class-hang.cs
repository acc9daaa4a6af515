using System;
using UnityEngine;

[Serializable]
public class JumpSettings
{
    public float height = 3.5f;
    public float timeToApex = 0.4f;
    [Tooltip("Gravity multiplier on the way down")] public float fallMult = 1.7f;
    public float hangThreshold = 1.5f;
    public float hangMult = 0.5f;

    public float Gravity => 2f * height / (timeToApex * timeToApex);
    public float Speed => Gravity * timeToApex;
}

public sealed class WitchJump : MonoBehaviour
{
    public event Action Jumped;

    [SerializeField] private JumpSettings settings = new JumpSettings();
    [SerializeField] private Transform groundCheck;
    [SerializeField] private Vector2 groundCheckSize = new Vector2(0.5f, 0.06f);
    [SerializeField] private LayerMask groundLayer;

    private Rigidbody2D rb;
    private float lastPressTime = -10f;

    private bool Grounded => Physics2D.OverlapBox(groundCheck.position, groundCheckSize, 0, groundLayer);

    #region Unity callbacks
    private void Awake() => rb = GetComponent<Rigidbody2D>();

    private void Update()
    {
        if (Input.GetKeyDown(KeyCode.Z)) lastPressTime = Time.time;
    }

    private void FixedUpdate()
    {
        if (Grounded && Time.time - lastPressTime < 0.1f) Jump();
        rb.gravityScale = settings.Gravity / -Physics2D.gravity.y * CurrentMultiplier();
    }

    private void OnDrawGizmosSelected()
    {
        Gizmos.color = Color.green;
        Gizmos.DrawWireSphere(groundCheck.position, groundCheckSize.x);
    }
    #endregion

    private float CurrentMultiplier()
    {
        float vy = rb.linearVelocityY;
        if (!Grounded && Mathf.Abs(vy) < settings.hangThreshold) return settings.hangMult;
        return vy < 0 ? settings.fallMult : 1f;
    }

    private void Jump()
    {
        lastPressTime = -10f;
        rb.linearVelocityY = settings.Speed;
        Jumped?.Invoke();
    }
}
