extends KinematicBody2D

# numbers have to be huge or he barely moves??
export var SPEED = 12000
export var GRAVITY = 70000
export var JUMP = 30000
export (PackedScene) var Star

var vel = Vector2.ZERO
var stars = 5
var dead = false

func get_input():
	vel.x = 0
	if Input.is_action_pressed("ui_right"):
		vel.x += SPEED
		$AnimatedSprite.flip_h = false
	elif Input.is_action_pressed("ui_left"):
		vel.x -= SPEED
		$AnimatedSprite.flip_h = true
	if Input.is_action_just_pressed("ui_up"):
		if is_on_floor():
			vel.y = -JUMP
	if Input.is_action_just_pressed("throw") and stars > 0:
		var s = Star.instance()
		s.position = position
		get_parent().add_child(s)
		stars -= 1

func _process(delta):
	if dead == false:
		if is_on_floor():
			vel.y = 0
		get_input()
		vel.y += GRAVITY * delta
		move_and_slide(vel * delta, Vector2.UP)

		if not is_on_floor():
			$AnimatedSprite.play("jump")
		elif vel.x != 0:
			$AnimatedSprite.play("run")
		else:
			$AnimatedSprite.play("idle")

func kill():
	dead = true
	yield(get_tree().create_timer(1.0), "timeout")
	get_tree().change_scene("res://Title.tscn")
