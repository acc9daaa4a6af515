extends Node2D
# slime for the jam. no physics body, the arena is flat anyway

const FLOOR_Y = 300.0
const GRAV = 1400.0
const HOP = 760.0
const DRAG = 0.96

var vel = Vector2()
var combo = 0

func _ready():
	position = Vector2(200, FLOOR_Y)

func on_floor():
	return position.y >= FLOOR_Y

func _process(delta):
	vel.x += Input.get_axis("left", "right") * 1800 * delta

	if on_floor() and Input.is_action_just_pressed("jump"):
		vel.y = -HOP
		squash(Vector2(0.7, 1.3))

	if Input.is_action_just_pressed("punch"):
		combo = (combo + 1) % 3

	vel.y += GRAV * delta
	vel *= DRAG # gooey feel
	position += vel * delta

	if position.y > FLOOR_Y:
		if vel.y > 200:
			squash(Vector2(1.4, 0.6))
		position.y = FLOOR_Y
		vel.y = 0
	position.x = clamp(position.x, 16, 624)

func squash(amount):
	$Sprite2D.scale = amount
	create_tween().tween_property($Sprite2D, "scale", Vector2.ONE, 0.2)
