extends KinematicBody2D

export (int) var walk = 3
export (float) var pull = 22.0
export (float) var spring = 8.5

var yspeed = 0
var landed = false
var apples = 0

func _process(delta):
	if Input.is_action_pressed("ui_right"):
		move_and_collide(Vector2(walk, 0))
	if Input.is_action_pressed("ui_left"):
		move_and_collide(Vector2(-walk, 0))

	if landed and Input.is_action_just_pressed("ui_select"):
		yspeed = -spring
		landed = false

	yspeed += pull * delta
	var hit = move_and_collide(Vector2(0, yspeed))
	if hit:
		# floor or ceiling
		landed = yspeed > 0
		yspeed = 0

	$Label.text = str(apples) + " apples"

func collect():
	apples += 1
	pass
