using UnityEngine;
using UnityEngine.UI;

public class Marble : MonoBehaviour {

    public Rigidbody rb;
    public Text countText;
    public float rollForce;
    public float hopForce;

    private int gems = 0;
    private bool touching = false;

    void Update ()
    {
        // multiply by deltaTime so it is the same on every computer
        if ( Input.GetKey("d") ) rb.AddForce(rollForce * Time.deltaTime, 0, 0);
        if ( Input.GetKey("a") ) rb.AddForce(-rollForce * Time.deltaTime, 0, 0);

        if ( Input.GetKeyDown("space") && touching )
        {
            rb.AddForce(0, hopForce * Time.deltaTime, 0);
            touching = false;
        }

        if (rb.position.y < -5f)
        {
            Invoke("Restart", 1f);
        }
    }

    void OnCollisionStay ()
    {
        touching = true;
    }

    void OnTriggerEnter (Collider other)
    {
        if (other.gameObject.CompareTag("Gem"))
        {
            other.gameObject.SetActive(false);
            gems = gems + 1;
            countText.text = "Gems: " + gems.ToString();
        }
    }

    void Restart ()
    {
        UnityEngine.SceneManagement.SceneManager.LoadScene(0);
    }
}
