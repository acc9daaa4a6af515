extends KinematicBody2D

signal dug(where)

const TILE = 24
const UP = Vector2(0, -1)

export(float) var big_jump_tiles = 3.25
export(float) var small_jump_tiles = 1.0
export(float) var rise_time = 0.42

var motion = Vector2()
var g
var big_v
var small_v
var gems = 0 setget set_gems

onready var body = $Body

func _ready():
	g = 2 * big_jump_tiles * TILE / pow(rise_time, 2)
	big_v = -sqrt(2 * g * big_jump_tiles * TILE)
	small_v = -sqrt(2 * g * small_jump_tiles * TILE)

func _input(event):
	if event.is_action_pressed("jump") && is_on_floor():
		motion.y = big_v
	if event.is_action_released("jump") && motion.y < small_v:
		motion.y = small_v
	if event.is_action_pressed("dig"):
		emit_signal("dug", global_position + Vector2(0, TILE))

func _physics_process(delta):
	var dir = int(Input.is_action_pressed("right")) - int(Input.is_action_pressed("left"))
	motion.x = lerp(motion.x, dir * 5 * TILE, 0.25)
	motion.y += g * delta
	motion = move_and_slide(motion, UP)
	if dir != 0:
		body.scale.x = dir
	animate()

func animate():
	var a = "stand"
	if !is_on_floor():
		a = "up" if motion.y < 0 else "down"
	elif abs(motion.x) > 5:
		a = "walk"
	$Anim.play(a)

func set_gems(n):
	gems = clamp(n, 0, 99)
