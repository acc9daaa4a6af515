using System.Collections;
using System.Collections.Generic;
using UnityEngine;

public class frogscript : MonoBehaviour
{
    public Rigidbody2D myRigidbody;
    public float movespeed = 5;
    public float jumpstrength = 400;
    public AudioSource ribbit;
    bool canjump;

    // Start is called before the first frame update
    void Start()
    {
        gameObject.name = "Freddy";
    }

    // Update is called once per frame
    void Update()
    {
        if(Input.GetKey(KeyCode.D)){
        transform.Translate(Vector2.right * movespeed * Time.deltaTime);
        }
        if(Input.GetKey(KeyCode.A)){
        transform.Translate(Vector2.left * movespeed * Time.deltaTime);
        }
        if (Input.GetKeyDown(KeyCode.W) == true && canjump == true)
        {
            //myRigidbody.AddForce(Vector2.up * jumpstrength);
            myRigidbody.velocity = Vector2.up * jumpstrength * Time.deltaTime;
            ribbit.Play();
            Debug.Log("jump");
        }

    }
    private void OnCollisionEnter2D(Collision2D col)
    {
        if (col.gameObject.name == "floor") { canjump = true; }
    }
    private void OnCollisionExit2D(Collision2D col)
    {
        if (col.gameObject.name == "floor") { canjump = false; }
    }
}
