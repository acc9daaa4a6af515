extends CharacterBody2D

# numbers are big because otherwise he barely moves
const SPEED = 15000
const JUMP = -27000
const GRAVITY = 70000

var motion = Vector2.ZERO
var keys_found = 0

func _process(delta):
	motion.x = Input.get_axis("ui_left", "ui_right") * SPEED

	if is_on_floor():
		motion.y = 600
		if Input.is_action_just_pressed("ui_accept"):
			motion.y = JUMP
	else:
		motion.y += GRAVITY * delta

	velocity = motion * delta
	move_and_slide()

	if motion.x == 0:
		$Sprite.play("stand")
	else:
		$Sprite.play("walk")
		$Sprite.flip_h = motion.x < 0

func _on_key_body_entered(_body):
	keys_found += 1
	print("keys: ", keys_found)
	if keys_found == 3:
		get_tree().change_scene_to_file("res://win.tscn")
