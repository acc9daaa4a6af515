using UnityEngine;
using UnityEngine.UI;

public class LaneDodger : MonoBehaviour {

	public Rigidbody rb;
	public Text scoreText;

	public float forwardForce = 1500f;
	public float sideForce = 60f;
	public float upForce = 380f;

	private float distToGround;

	void Start () {
		distToGround = GetComponent<Collider> ().bounds.extents.y;
		rb.freezeRotation = true;
	}

	bool Grounded () {
		return Physics.Raycast (transform.position, -Vector3.up, distToGround + 0.05f);
	}

	void Update () {
		// multiply everything by deltaTime so its the same on every pc
		rb.AddForce (0, 0, forwardForce * Time.deltaTime);

		if (Input.GetKey ("d")) {
			rb.AddForce (sideForce * Time.deltaTime, 0, 0, ForceMode.VelocityChange);
		}
		if (Input.GetKey ("a")) {
			rb.AddForce (-sideForce * Time.deltaTime, 0, 0, ForceMode.VelocityChange);
		}
		if (Input.GetKeyDown ("space") && Grounded ()) {
			rb.AddForce (0, upForce * Time.deltaTime, 0, ForceMode.VelocityChange);
		}

		scoreText.text = transform.position.z.ToString ("0");
	}

	void OnCollisionEnter (Collision info) {
		if (info.collider.tag == "Obstacle") {
			enabled = false;
			Debug.Log ("crashed");
		}
	}
}
