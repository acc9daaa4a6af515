extends KinematicBody2D

export(float) var jump_height setget set_jump_height
export var gravity = 1000.0

var jump_speed = 0.0
var velocity = Vector2.ZERO
var can_jump = true

onready var timer = $JumpTimer

func set_jump_height(value):
	jump_height = value
	jump_speed = sqrt(2 * gravity * value)

func _physics_process(delta):
	velocity.x = (Input.get_action_strength("right") - Input.get_action_strength("left")) * 150
	velocity.y += gravity * delta
	var snap = Vector2.DOWN * 8
	if can_jump and is_on_floor() and Input.is_action_just_pressed("jump"):
		velocity.y = -jump_speed
		snap = Vector2.ZERO
		can_jump = false
		timer.start(0.3)
	if Input.is_action_just_released("jump"):
		velocity.y = max(velocity.y, -jump_speed / 3)
	velocity = move_and_slide_with_snap(velocity, snap, Vector2.UP)

func _on_JumpTimer_timeout():
	can_jump = true
