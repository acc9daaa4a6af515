class_name Fox
extends CharacterBody2D

signal state_changed(new_state: State)

enum State { IDLE, RUN, JUMP, FALL, DASH }

const RUN_SPEED := 170.0
const DASH_SPEED := 420.0
const JUMP_SPEED := -410.0
const RISE_GRAVITY := 1100.0
const FALL_GRAVITY := 1750.0
const TERMINAL := 520.0

var state := State.FALL
var dash_left := 0.0

@onready var anim: AnimatedSprite2D = $AnimatedSprite2D


func _physics_process(delta: float) -> void:
	var axis := Input.get_axis("move_left", "move_right")

	match state:
		State.IDLE, State.RUN:
			velocity.x = axis * RUN_SPEED
			if Input.is_action_just_pressed("jump"):
				change_state(State.JUMP)
			elif Input.is_action_just_pressed("dash"):
				change_state(State.DASH)
			elif not is_on_floor():
				change_state(State.FALL)
			else:
				change_state(State.RUN if axis else State.IDLE)
		State.JUMP:
			velocity.x = move_toward(velocity.x, axis * RUN_SPEED, 900 * delta)
			velocity.y += RISE_GRAVITY * delta
			if velocity.y >= 0 or not Input.is_action_pressed("jump"):
				change_state(State.FALL)
		State.FALL:
			velocity.y = minf(velocity.y + FALL_GRAVITY * delta, TERMINAL)
			if is_on_floor():
				change_state(State.IDLE)
		State.DASH:
			dash_left -= delta
			if dash_left <= 0.0:
				change_state(State.FALL)

	move_and_slide()


func change_state(next: State) -> void:
	if next == state:
		return
	state = next
	match next:
		State.JUMP:
			velocity.y = JUMP_SPEED
		State.DASH:
			dash_left = 0.18
			velocity = Vector2(-DASH_SPEED if anim.flip_h else DASH_SPEED, 0)
	anim.play(State.keys()[next].to_lower())
	state_changed.emit(next)
