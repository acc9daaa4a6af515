extends KinematicBody2D

const GRAVITY = 1400
const JUMP_SPEED = 520
const WALK_SPEED = 180

var motion = Vector2()


func _process(delta):
	motion.x = WALK_SPEED * (Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left"))
	motion.y += GRAVITY * delta

	if is_on_floor() and Input.is_action_just_pressed("ui_accept"):
		motion.y = -JUMP_SPEED

	motion = move_and_slide(motion, Vector2.UP)
