extends KinematicBody2D

const TILE = 16
export var jump_tiles = 4.5
export var min_tiles = 1.0
export var rise_time = 0.42

var motion = Vector2()
var gravity
var max_jump
var min_jump
var can_jump = false
onready var anim = $AnimationPlayer

func _ready():
	gravity = 2 * jump_tiles * TILE / pow(rise_time, 2)
	max_jump = -sqrt(2 * gravity * jump_tiles * TILE)
	min_jump = -sqrt(2 * gravity * min_tiles * TILE)

func _physics_process(delta):
	motion.x = (Input.get_action_strength("right") - Input.get_action_strength("left")) * 120
	if motion.x != 0:
		$Sprite.flip_h = motion.x < 0
	motion.y += gravity * delta
	if can_jump and Input.is_action_just_pressed("jump"):
		motion.y = max_jump
		can_jump = false
		anim.play("jump")
	if not Input.is_action_pressed("jump") and motion.y < min_jump:
		motion.y = min_jump
	if Input.is_action_just_pressed("attack"):
		anim.play("slash")
	var was_floor = is_on_floor()
	motion = move_and_slide(motion, Vector2.UP)
	if is_on_floor():
		can_jump = true
	elif was_floor:
		coyote()

func coyote():
	yield(get_tree().create_timer(0.1), "timeout")
	can_jump = false
