extends CharacterBody2D

const SPEED = 130.0
const JUMP_VELOCITY = -340.0

@onready var coyote: Timer = $CoyoteTimer
@onready var buffer: Timer = $BufferTimer

func _ready():
	coyote.one_shot = true
	buffer.one_shot = true

func _physics_process(delta):
	if is_on_floor():
		coyote.start(0.12)
	else:
		velocity += get_gravity() * delta

	if Input.is_action_just_pressed("jump"):
		buffer.start(0.1)

	if not buffer.is_stopped() and not coyote.is_stopped():
		velocity.y = JUMP_VELOCITY
		buffer.stop()
		coyote.stop()

	if Input.is_action_just_released("jump") and velocity.y < 0:
		velocity.y *= 0.4

	velocity.x = Input.get_axis("left", "right") * SPEED
	move_and_slide()
