using UnityEngine;
using UnityEngine.InputSystem;

/// <summary>Beat em up hero. No rigidbody, we fake the height ourselves.</summary>
public class Brawler : MonoBehaviour
{
    static class Tune
    {
        public const float Launch = 11f;
        public const float Pull = 32f;
        public const float HangBand = 1.5f;
        public const float Terminal = -14f;
    }

    public float pace = 3f;
    Vector2 stick;
    float street, lift, liftSpeed;
    bool wantsJump, inAir;
    Animator animator;

    void Start()
    {
        street = transform.position.y;
        animator = GetComponent<Animator>();
    }

    void OnMove(InputValue v) { stick = v.Get<Vector2>(); }

    void OnJump(InputValue v)
    {
        if (v.isPressed && !inAir) wantsJump = true;
    }

    void OnPunch()
    {
        animator.SetTrigger(inAir ? "DiveKick" : "Jab");
        if (inAir) liftSpeed = -8f;
    }

    void FixedUpdate()
    {
        if (wantsJump)
        {
            wantsJump = false;
            inAir = true;
            liftSpeed = Tune.Launch;
        }
        if (inAir)
        {
            float g = Mathf.Abs(liftSpeed) < Tune.HangBand ? Tune.Pull * 0.5f : Tune.Pull;
            liftSpeed = Mathf.Max(liftSpeed - g * Time.deltaTime, Tune.Terminal);
            lift += liftSpeed * Time.deltaTime;
            if (lift <= 0) { lift = 0; inAir = false; animator.SetTrigger("Land"); }
        }
        transform.position = new Vector3(transform.position.x + stick.x * pace * Time.deltaTime, street + lift, 0);
    }
}
