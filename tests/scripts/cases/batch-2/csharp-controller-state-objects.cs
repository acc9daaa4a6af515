using UnityEngine;

public interface IMoveState
{
    void Enter(Explorer e);
    void Tick(Explorer e);
}

public class OnFoot : IMoveState
{
    public void Enter(Explorer e) { e.Anim.SetBool("InAir", false); }

    public void Tick(Explorer e)
    {
        e.VerticalSpeed = -2f; // keeps the controller on slopes
        if (Input.GetButtonDown("Jump")) e.Switch(new Leaping());
    }
}

public class Leaping : IMoveState
{
    public void Enter(Explorer e)
    {
        e.VerticalSpeed = Mathf.Sqrt(2f * e.gravity * e.leapHeight);
        e.Anim.SetBool("InAir", true);
    }

    public void Tick(Explorer e)
    {
        e.VerticalSpeed -= e.gravity * Time.deltaTime;
        if (e.Controller.isGrounded) e.Switch(new OnFoot());
    }
}

public class Explorer : MonoBehaviour
{
    public float gravity = 28f;
    public float leapHeight = 1.3f;
    public float pace = 5.5f;

    public float VerticalSpeed { get; set; }
    public CharacterController Controller { get; private set; }
    public Animator Anim { get; private set; }

    IMoveState current;

    void Start()
    {
        Controller = GetComponent<CharacterController>();
        Anim = GetComponent<Animator>();
        Switch(new OnFoot());
    }

    public void Switch(IMoveState next)
    {
        current = next;
        current.Enter(this);
    }

    void Update()
    {
        current.Tick(this);

        Vector3 walk = new Vector3(Input.GetAxis("Horizontal"), 0f, Input.GetAxis("Vertical"));
        if (walk.magnitude > 0.1f)
            transform.rotation = Quaternion.Slerp(transform.rotation, Quaternion.LookRotation(walk), 0.15f);

        Controller.Move((walk * pace + Vector3.up * VerticalSpeed) * Time.deltaTime);
    }
}
