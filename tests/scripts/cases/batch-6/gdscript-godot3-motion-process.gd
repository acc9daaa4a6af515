extends KinematicBody2D

const UP = Vector2(0, -1)
const GRAVITY = 22
const ACCEL = 40
const TOP_SPEED = 220
const JUMP_HEIGHT = -540

var motion = Vector2()

func _process(delta):
	motion.y += GRAVITY

	if Input.is_action_pressed("ui_right"):
		motion.x = min(motion.x + ACCEL, TOP_SPEED)
		$Sprite.flip_h = false
	elif Input.is_action_pressed("ui_left"):
		motion.x = max(motion.x - ACCEL, -TOP_SPEED)
		$Sprite.flip_h = true
	else:
		motion.x = lerp(motion.x, 0, 0.2)

	if is_on_floor():
		if Input.is_action_just_pressed("ui_up"):
			motion.y = JUMP_HEIGHT

	motion = move_and_slide(motion, UP)

func _on_FallZone_body_entered(body):
	get_tree().reload_current_scene()
