class_name Fox
extends CharacterBody2D

signal state_changed(to: State)

enum State { IDLE, RUN, AIR, DASH }

const RUN_SPEED := 140.0
@export_group("Jump")
@export var jump_strength := 360.0
@export_range(1.0, 5.0) var release_weight := 2.5

var gravity: float = ProjectSettings.get_setting("physics/2d/default_gravity")
var state := State.IDLE:
	set(value):
		if value != state:
			state = value
			state_changed.emit(value)

@onready var anim: AnimatedSprite2D = $Anim


func _ready() -> void:
	state_changed.connect(func(s): anim.play(State.keys()[s].to_lower()))


func _physics_process(delta: float) -> void:
	var dir := Input.get_axis("left", "right")
	match state:
		State.IDLE, State.RUN:
			_ground(dir)
		State.AIR:
			_air(dir, delta)
		State.DASH:
			velocity.y = 0
	if Input.is_action_just_pressed("dash"):
		_dash()
	move_and_slide()


func _ground(dir: float) -> void:
	velocity.x = dir * RUN_SPEED
	state = State.RUN if dir else State.IDLE
	if not is_on_floor():
		state = State.AIR
	elif Input.is_action_just_pressed("jump"):
		velocity.y = -jump_strength
		state = State.AIR


func _air(dir: float, delta: float) -> void:
	var weight := 1.0
	if velocity.y < 0 and not Input.is_action_pressed("jump"):
		weight = release_weight
	velocity.y += gravity * weight * delta
	velocity.x = move_toward(velocity.x, dir * RUN_SPEED, 600 * delta)
	if is_on_floor():
		state = State.IDLE


func _dash() -> void:
	state = State.DASH
	velocity.x = -400 if anim.flip_h else 400
	await get_tree().create_timer(0.15).timeout
	state = State.AIR
