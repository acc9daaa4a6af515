extends CharacterBody3D

const WALK = 4.5
const SPRINT = 7.5
const JUMP_VELOCITY = 5.2
const SENSITIVITY = 0.003

# head bob
const BOB_FREQ = 2.2
const BOB_AMP = 0.06
var bob_time = 0.0

@onready var head = $Head
@onready var camera = $Head/Camera3D


func _unhandled_input(event):
	if event is InputEventMouseMotion:
		head.rotate_y(-event.relative.x * SENSITIVITY)
		camera.rotate_x(-event.relative.y * SENSITIVITY)
		camera.rotation.x = clamp(camera.rotation.x, deg_to_rad(-70), deg_to_rad(70))


func _physics_process(delta):
	if not is_on_floor():
		velocity += get_gravity() * delta

	if Input.is_action_just_pressed("jump") and is_on_floor():
		velocity.y = JUMP_VELOCITY

	var speed = SPRINT if Input.is_action_pressed("sprint") else WALK
	var input_dir = Input.get_vector("left", "right", "up", "down")
	var wish = (head.transform.basis * Vector3(input_dir.x, 0, input_dir.y)).normalized()
	var control = 10.0 if is_on_floor() else 2.5
	velocity.x = lerp(velocity.x, wish.x * speed, delta * control)
	velocity.z = lerp(velocity.z, wish.z * speed, delta * control)

	bob_time += delta * velocity.length() * float(is_on_floor())
	camera.position.y = sin(bob_time * BOB_FREQ) * BOB_AMP
	camera.fov = lerp(camera.fov, 75.0 + speed, delta * 8.0)

	move_and_slide()
