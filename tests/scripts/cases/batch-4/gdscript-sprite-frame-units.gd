extends Sprite2D

# ported from my scratch project

enum { ON_GROUND, GOING_UP, GOING_DOWN }

var mode = ON_GROUND
var y_speed = 0
var start_y
var spins = 0

func _ready():
	start_y = position.y

func _process(_delta):
	if Input.is_key_pressed(KEY_RIGHT):
		position.x += 4
	if Input.is_key_pressed(KEY_LEFT):
		position.x -= 4

	if mode == ON_GROUND:
		rotation_degrees = snapped(rotation_degrees, 90)
		if Input.is_action_pressed("ui_accept"):
			y_speed = 13
			mode = GOING_UP
	else:
		rotation_degrees += 5
		position.y -= y_speed
		y_speed -= 0.7 if mode == GOING_UP else 1.1
		if y_speed < 0:
			mode = GOING_DOWN
		if position.y >= start_y:
			position.y = start_y
			mode = ON_GROUND
			spins += 1
			print("spins: ", spins)
