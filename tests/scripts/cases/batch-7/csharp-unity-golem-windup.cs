using System.Collections;
using UnityEngine;

public class Golem : MonoBehaviour
{
    [Tooltip("Matches the crouch in the animation")]
    public float windup = 0.15f;
    public float takeoff = 8f;
    public float extraGravity = 12f;
    public ParticleSystem dust;
    Rigidbody rb;
    bool busy;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
        rb.freezeRotation = true;
    }

    bool Grounded() { return Physics.Raycast(transform.position, -Vector3.up, 0.6f); }

    void Update()
    {
        transform.Rotate(0, Input.GetAxis("Horizontal") * 90 * Time.deltaTime, 0);
        if (busy || !Grounded()) return;
        if (Input.GetButtonDown("Jump")) StartCoroutine(CrouchThenJump());
    }

    void FixedUpdate()
    {
        rb.AddForce(Vector3.down * extraGravity * rb.mass);
    }

    IEnumerator CrouchThenJump()
    {
        busy = true;
        GetComponent<Animator>().SetTrigger("Crouch");
        yield return new WaitForSeconds(windup);
        rb.AddForce(transform.up * takeoff, ForceMode.VelocityChange);
        dust.Play();
        yield return new WaitForSeconds(0.5f);
        busy = false;
    }
}
