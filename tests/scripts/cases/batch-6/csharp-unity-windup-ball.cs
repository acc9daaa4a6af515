using System.Collections;
using UnityEngine;

public class BallController : MonoBehaviour
{
    public float jumpForce = 550f;
    public float extraGravity = 8f;
    public AudioSource boing;
    private Rigidbody ball;
    private bool touching;

    void Start() { ball = GetComponent<Rigidbody>(); }

    void Update()
    {
        if (touching && Input.GetKeyDown(KeyCode.Space)) StartCoroutine(Bounce());
    }

    void FixedUpdate()
    {
        if (!touching) ball.AddForce(Vector3.down * extraGravity, ForceMode.Acceleration);
    }

    IEnumerator Bounce()
    {
        boing.Play();
        yield return new WaitForSeconds(0.1f); // squash first
        ball.AddForce(0, jumpForce, 0);
    }

    void OnCollisionEnter(Collision c) { touching = true; }
    void OnCollisionExit(Collision c) { touching = false; }
}
