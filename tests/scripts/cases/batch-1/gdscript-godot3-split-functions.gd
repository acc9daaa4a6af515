extends KinematicBody2D

var vel = Vector2(0,0)
var lives = 3

const SPEED = 400
const GRAV = 45
const JUMP = 950
const FLOOR = Vector2(0,-1)

signal died

func _process(delta):
	apply_gravity()
	jump()
	walk()
	animate()
	vel = move_and_slide(vel, FLOOR)

func apply_gravity():
	vel.y = vel.y + GRAV
	if vel.y > 1400:
		vel.y = 1400

func jump():
	if Input.is_action_just_pressed("jump") && is_on_floor():
		vel.y = -JUMP

func walk():
	if Input.is_action_pressed("left"):
		vel.x = -SPEED
	elif Input.is_action_pressed("right"):
		vel.x = SPEED
	else:
		vel.x = 0

func animate():
	if !is_on_floor():
		$AnimatedSprite.play("air")
	elif vel.x != 0:
		$AnimatedSprite.play("walk")
		$AnimatedSprite.flip_h = vel.x < 0
	else:
		$AnimatedSprite.play("idle")

func hurt():
	lives -= 1
	if lives == 0:
		emit_signal("died")
