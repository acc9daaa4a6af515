using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class FrogScript : MonoBehaviour {

	public Rigidbody2D myBody;
	public Text flyText;
	public float hop = 6f;
	public float extraLift = 11f;
	public float maxHoldTime = 0.3f;
	private float holdTime;
	private bool landed, lifting;
	private int flies = 0;

	// Use this for initialization
	void Start () {
		myBody.freezeRotation = true;
		flyText.text = "Flies: " + flies;
	}

	// Update is called once per frame
	void Update () {
		if (Input.GetKey (KeyCode.A)) {
			transform.Translate (Vector3.left * 3 * Time.deltaTime);
		}
		if (Input.GetKey (KeyCode.D)) {
			transform.Translate (Vector3.right * 3 * Time.deltaTime);
		}

		if (Input.GetKeyDown (KeyCode.Space) && landed == true) {
			myBody.AddForce (Vector2.up * hop, ForceMode2D.Impulse);
			holdTime = 0;
			lifting = true;
			landed = false;
		}
		// hold for a bigger hop
		if (Input.GetKey (KeyCode.Space) && lifting) {
			holdTime += Time.deltaTime;
			if (holdTime < maxHoldTime)
				myBody.AddForce (new Vector2 (0, extraLift));
		}
		if (Input.GetKeyUp (KeyCode.Space))
			lifting = false;
	}

	void OnCollisionEnter2D (Collision2D col) {
		if (col.gameObject.tag == "Ground" || col.gameObject.tag == "Lily") {
			landed = true;
		}
	}

	void OnTriggerEnter2D (Collider2D col) {
		if (col.tag == "Fly") {
			flies++;
			flyText.text = "Flies: " + flies;
			Destroy (col.gameObject);
		}
	}
}
