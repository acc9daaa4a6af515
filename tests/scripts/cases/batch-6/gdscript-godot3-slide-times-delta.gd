extends KinematicBody2D

enum { GROUND, AIR }

export var run_speed = 9000
export var jump_force = 26000
export var gravity = 66000

var state = AIR
var vel = Vector2.ZERO

func _process(delta):
	read_keys()
	vel.y += gravity * delta
	move_and_slide(vel * delta, Vector2.UP)
	if is_on_floor():
		vel.y = 0
		state = GROUND

func read_keys():
	vel.x = 0
	if Input.is_action_pressed("left"):
		vel.x -= run_speed
	if Input.is_action_pressed("right"):
		vel.x += run_speed
	match state:
		GROUND:
			if Input.is_action_just_pressed("jump"):
				vel.y = -jump_force
				state = AIR
