using UnityEngine;

public class ThirdPersonMover : MonoBehaviour {

	public float walkSpeed = 4f;
	public float sprintSpeed = 9f;
	public float turnSpeed = 120f;
	public float jumpSpeed = 8f;
	public float gravity = 1200f; // had to crank this way up??

	CharacterController cc;
	Animator anim;
	float vSpeed;

	// Use this for initialization
	void Start () {
		cc = GetComponent<CharacterController> ();
		anim = GetComponentInChildren<Animator> ();
		Cursor.lockState = CursorLockMode.Locked;
	}

	// Update is called once per frame
	void Update () {
		transform.Rotate (0, Input.GetAxis ("Horizontal") * turnSpeed * Time.deltaTime, 0);

		float speed = Input.GetKey (KeyCode.LeftShift) ? sprintSpeed : walkSpeed;
		Vector3 move = transform.forward * Input.GetAxis ("Vertical") * speed;

		if (cc.isGrounded) {
			vSpeed = -1f;
			if (Input.GetButtonDown ("Jump")) {
				vSpeed = jumpSpeed;
				anim.SetTrigger ("Jump");
			}
		}

		float fall = gravity * Time.deltaTime;
		vSpeed -= fall * Time.deltaTime;
		move.y = vSpeed;

		cc.Move (move * Time.deltaTime);

		anim.SetBool ("Grounded", cc.isGrounded);
		anim.SetFloat ("Speed", Mathf.Abs (Input.GetAxis ("Vertical")) * speed);
	}
}
