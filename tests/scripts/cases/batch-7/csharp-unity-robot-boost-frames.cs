using UnityEngine;

public class robotMove : MonoBehaviour
{
    public Rigidbody2D myBody;
    public Transform groundCheck;
    public ParticleSystem sparks;
    public float upSpeed = 9;
    public int maxBoost = 14;
    int boost;
    bool grounded;

    void Update()
    {
        grounded = Physics2D.OverlapBox(groundCheck.position, new Vector2(.6f, .1f), 0, LayerMask.GetMask("Ground"));

        if (Input.GetKey(KeyCode.A)) walk(-5);
        else if (Input.GetKey(KeyCode.D)) walk(5);
        else walk(0);

        if (grounded && Input.GetKeyDown(KeyCode.Space))
        {
            boost = maxBoost;
            sparks.Play();
        }
        if (Input.GetKeyUp(KeyCode.Space))
        {
            boost = 0;
            sparks.Stop();
        }
        if (boost > 0)
        {
            myBody.linearVelocityY = upSpeed;
            boost--;
        }
    }

    void walk(float s)
    {
        myBody.linearVelocityX = s;
        if (s != 0) transform.localScale = new Vector3(Mathf.Sign(s), 1, 1);
    }
}
