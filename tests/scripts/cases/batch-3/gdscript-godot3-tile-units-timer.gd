extends KinematicBody2D

const TILE = 16

export(float) var max_jump_tiles = 4.25
export(float) var min_jump_tiles = 1.2
export(float) var jump_duration = 0.42
export(int) var move_speed = 7 * TILE

var velocity = Vector2.ZERO
var gravity
var max_jump_velocity
var min_jump_velocity
var health = 5 setget set_health

onready var body = $Body
onready var coyote_timer = $CoyoteTimer

func _ready():
	gravity = 2 * max_jump_tiles * TILE / pow(jump_duration, 2)
	max_jump_velocity = -sqrt(2 * gravity * max_jump_tiles * TILE)
	min_jump_velocity = -sqrt(2 * gravity * min_jump_tiles * TILE)
	coyote_timer.one_shot = true
	coyote_timer.wait_time = 0.1

func _physics_process(delta):
	_get_input()
	velocity.y += gravity * delta

	var was_on_floor = is_on_floor()
	velocity = move_and_slide(velocity, Vector2.UP)
	if was_on_floor and !is_on_floor() and velocity.y >= 0:
		coyote_timer.start()

func _get_input():
	var dir = Input.get_action_strength("move_right") - Input.get_action_strength("move_left")
	velocity.x = lerp(velocity.x, move_speed * dir, 0.2 if is_on_floor() else 0.08)
	if dir != 0:
		body.scale.x = sign(dir)

	if Input.is_action_just_pressed("jump"):
		if is_on_floor() or !coyote_timer.is_stopped():
			coyote_timer.stop()
			velocity.y = max_jump_velocity
	if Input.is_action_just_released("jump") and velocity.y < min_jump_velocity:
		velocity.y = min_jump_velocity

func set_health(value):
	health = clamp(value, 0, 5)
	if health == 0:
		queue_free()
