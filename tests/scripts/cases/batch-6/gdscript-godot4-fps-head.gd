extends CharacterBody3D

const WALK = 5.0
const JUMP_VELOCITY = 4.8
const BOB = 0.06

var gravity = ProjectSettings.get_setting("physics/3d/default_gravity")
var bob_time = 0.0

@onready var head = $Head
@onready var camera = $Head/Camera3D

func _input(event):
	if event is InputEventMouseMotion:
		head.rotate_y(-event.relative.x * 0.004)

func _physics_process(delta):
	if not is_on_floor():
		velocity.y -= gravity * delta
	elif Input.is_action_just_pressed("ui_accept"):
		velocity.y = JUMP_VELOCITY

	var stick = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var wish = (head.basis * Vector3(stick.x, 0, stick.y)).normalized()
	velocity.x = lerp(velocity.x, wish.x * WALK, delta * 8.0)
	velocity.z = lerp(velocity.z, wish.z * WALK, delta * 8.0)

	bob_time += delta * velocity.length() * float(is_on_floor())
	camera.position.y = sin(bob_time * 2.2) * BOB
	move_and_slide()
