using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

public class frogMove : MonoBehaviour
{
    public Rigidbody2D myBody;
    public float speed = 5;
    public float jumpForce;
    public float holdForce;
    public float maxHold = 0.3f;
    float holdTimer;
    bool onGround;
    bool jumping;
    int flies = 0;

    // Update is called once per frame
    void Update()
    {
        if (Input.GetKey(KeyCode.A)) { transform.Translate(Vector2.left * speed * Time.deltaTime); }
        if (Input.GetKey(KeyCode.D)) { transform.Translate(Vector2.right * speed * Time.deltaTime); }

        if (Input.GetKeyDown(KeyCode.Space) && onGround == true)
        {
            myBody.AddForce(Vector2.up * jumpForce, ForceMode2D.Impulse);
            jumping = true;
            holdTimer = 0;
        }
        //mario jump
        if (Input.GetKey(KeyCode.Space) && jumping == true)
        {
            holdTimer += Time.deltaTime;
            myBody.AddForce(new Vector2(0, holdForce));
            if (holdTimer > maxHold + 0.01f) jumping = false;
        }
        if (Input.GetKeyUp(KeyCode.Space))
        {
            jumping = false;
        }

        if (transform.position.y < -12)
            SceneManager.LoadScene("GameOver");
    }

    private void OnCollisionEnter2D(Collision2D col)
    {
        if (col.gameObject.tag == "Ground") onGround = true;
        if (col.gameObject.tag == "Fly")
        {
            flies++;
            Destroy(col.gameObject);
        }
    }

    private void OnCollisionExit2D(Collision2D col)
    {
        if (col.gameObject.tag == "Ground") onGround = false;
    }
}
