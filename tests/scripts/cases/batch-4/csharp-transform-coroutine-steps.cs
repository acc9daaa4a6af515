using System.Collections;
using UnityEngine;

public class Fighter : MonoBehaviour
{
    public float walkSpeed = 3f;
    public float riseSpeed = 6f;
    public float dropSpeed = 7.5f;
    public int riseFrames = 22;
    public Animator animator;

    [HideInInspector] public bool blocking;
    private bool inAir = false;
    private float floorY;

    void Start()
    {
        floorY = transform.position.y;
    }

    void Update()
    {
        blocking = Input.GetKey(KeyCode.S) && !inAir;
        animator.SetBool("Block", blocking);
        if (blocking) return;

        if (Input.GetKey(KeyCode.A)) transform.Translate(-walkSpeed * Time.deltaTime, 0, 0);
        if (Input.GetKey(KeyCode.D)) transform.Translate(walkSpeed * Time.deltaTime, 0, 0);
        if (Input.GetKeyDown(KeyCode.X)) animator.SetTrigger(inAir ? "FlyingKick" : "Punch");

        if (Input.GetKeyDown(KeyCode.W) && inAir == false)
        {
            StartCoroutine(JumpRoutine());
        }
    }

    IEnumerator JumpRoutine()
    {
        inAir = true;

        for (int i = 0; i < riseFrames; i++)
        {
            transform.Translate(Vector3.up * riseSpeed * Time.deltaTime);
            yield return null;
        }

        yield return new WaitForSeconds(0.1f);

        while (transform.position.y > floorY)
        {
            transform.position += Vector3.down * dropSpeed * Time.deltaTime;
            yield return null;
        }

        transform.position = new Vector3(transform.position.x, floorY, 0);
        inAir = false;
    }
}
