extends KinematicBody2D

# my character jumps lower on my friends computer, why??
const UP = Vector2(0, -1)
const SPEED = 12000
const GRAVITY = 66000
const JUMP = -27000

var vel = Vector2.ZERO
var keys = 0 setget set_keys

func _process(delta):
	get_input()
	vel.y += GRAVITY * delta
	move_and_slide(vel * delta, UP)
	if is_on_floor():
		vel.y = 0
	if position.y > 2000:
		respawn()

func get_input():
	vel.x = 0
	if Input.is_action_pressed("ui_right"):
		vel.x = SPEED
		$Sprite.flip_h = false
	if Input.is_action_pressed("ui_left"):
		vel.x = -SPEED
		$Sprite.flip_h = true
	if Input.is_action_pressed("ui_up") and is_on_floor():
		vel.y = JUMP

func respawn():
	position = Vector2(64, 0)
	vel = Vector2.ZERO
	self.keys = 0

func set_keys(value):
	keys = value
	get_tree().call_group("hud", "show_keys", keys)
	print("keys ", keys)
