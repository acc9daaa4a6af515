using System.Collections;
using UnityEngine;
using UnityEngine.InputSystem;

public class RocketBoots : MonoBehaviour
{
    [SerializeField] float runSpeed = 7f;
    [SerializeField] float burnSpeed = 8.5f;
    [SerializeField] float burnSeconds = 0.25f;
    [SerializeField] ParticleSystem exhaust;

    Vector2 stick;
    Rigidbody2D myRigidbody;
    CapsuleCollider2D myCollider;
    bool isAlive = true;
    bool burning;

    void Start()
    {
        myRigidbody = GetComponent<Rigidbody2D>();
        myCollider = GetComponent<CapsuleCollider2D>();
    }

    void Update()
    {
        if (!isAlive) { return; }
        myRigidbody.linearVelocityX = stick.x * runSpeed;
        if (Mathf.Abs(stick.x) > Mathf.Epsilon)
        {
            transform.localScale = new Vector2(Mathf.Sign(stick.x), 1f);
        }
    }

    void OnMove(InputValue value)
    {
        stick = value.Get<Vector2>();
    }

    void OnJump(InputValue value)
    {
        if (!isAlive || burning) { return; }
        if (!myCollider.IsTouchingLayers(LayerMask.GetMask("Ground"))) { return; }
        StartCoroutine(Burn());
    }

    IEnumerator Burn()
    {
        burning = true;
        exhaust.Play();
        for (float t = 0; t < burnSeconds; t += Time.fixedDeltaTime)
        {
            myRigidbody.linearVelocityY = burnSpeed;
            yield return new WaitForFixedUpdate();
        }
        exhaust.Stop();
        burning = false;
    }

    void OnTriggerEnter2D(Collider2D other)
    {
        if (other.CompareTag("Lava")) { isAlive = false; }
    }
}
