using UnityEngine;
using UnityEngine.SceneManagement;

// Week 4 assignment: marble with jump and pickups
public class MarbleController : MonoBehaviour
{
    public float rollForce = 9f;
    public float jumpStrength;
    private Rigidbody marble;
    private bool canJump;
    private int gems;

    private void Start()
    {
        marble = GetComponent<Rigidbody>();
    }

    private void FixedUpdate()
    {
        Vector3 push = new Vector3(Input.GetAxis("Horizontal"), 0f, Input.GetAxis("Vertical"));
        marble.AddForce(push * rollForce);

        bool wantsJump = Input.GetKeyDown("space");
        if (wantsJump == true && canJump == true)
        {
            marble.AddForce(0f, jumpStrength, 0f, ForceMode.Impulse);
            canJump = false;
        }

        if (transform.position.y < -15f)
        {
            SceneManager.LoadScene("Level1");
        }
    }

    private void OnCollisionEnter(Collision other)
    {
        if (other.gameObject.CompareTag("Ground")) canJump = true;
        else if (other.gameObject.CompareTag("Gem"))
        {
            gems++;
            Destroy(other.gameObject);
        }
    }
}
