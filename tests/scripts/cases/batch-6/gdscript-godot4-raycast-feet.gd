extends CharacterBody2D

const GRAVITY = 1200.0
const JUMP = 380.0
const FLOAT_BOOST = 7.0

@onready var floor_ray = $FloorRay
@onready var cam = $Camera2D

func _ready():
	floor_ray.target_position = Vector2(0, 20)

func _process(_delta):
	cam.offset.x = lerp(cam.offset.x, velocity.x * 0.2, 0.1)
	# hold to jump higher
	if Input.is_action_pressed("jump") and velocity.y < 0:
		velocity.y -= FLOAT_BOOST

func _physics_process(delta):
	velocity.y += GRAVITY * delta
	if floor_ray.is_colliding() and Input.is_action_just_pressed("jump"):
		velocity.y = -JUMP

	var dir = Input.get_axis("left", "right")
	if dir:
		velocity.x = dir * 200
	else:
		velocity.x = move_toward(velocity.x, 0, 25)

	move_and_slide()
