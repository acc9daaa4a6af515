using System.Collections;
using UnityEngine;

public class Frog : MonoBehaviour {
	public float hop = 6.5f;
	public float extraLift = 14f;
	public float liftTime = 0.3f;
	public AudioClip ribbit;
	public LayerMask lilyPads;

	private Rigidbody2D rb;
	private SpriteRenderer sr;
	private bool hopping;

	void Start () {
		rb = GetComponent<Rigidbody2D> ();
		sr = GetComponent<SpriteRenderer> ();
	}

	void Update () {
		float h = Input.GetAxis ("Horizontal");
		if (h != 0) sr.flipX = h < 0;
		rb.velocity = new Vector2 (h * 4f, rb.velocity.y);

		if (Input.GetButtonDown ("Jump") && !hopping && rb.IsTouchingLayers (lilyPads)) {
			StartCoroutine (Hop ());
		}
	}

	IEnumerator Hop () {
		hopping = true;
		GetComponent<AudioSource> ().PlayOneShot (ribbit);
		rb.AddForce (Vector2.up * hop, ForceMode2D.Impulse);
		float t = 0;
		while (Input.GetButton ("Jump") && t < liftTime) {
			rb.AddForce (Vector2.up * extraLift * (1 - t / liftTime));
			t += Time.deltaTime;
			yield return null;
		}
		hopping = false;
	}
}
