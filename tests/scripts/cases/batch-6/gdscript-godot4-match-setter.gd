class_name Hero
extends CharacterBody2D

signal state_changed(to)
enum State { IDLE, JUMP, FALL }

@export var jump_impulse := 520.0
@export var gravity := 1400.0

var state: State = State.FALL:
	set(value):
		state = value
		if value == State.JUMP:
			velocity.y = -jump_impulse
		state_changed.emit(value)

func _physics_process(delta: float) -> void:
	match state:
		State.IDLE:
			if Input.is_action_just_pressed("jump"):
				state = State.JUMP
		State.JUMP:
			velocity.y += gravity * delta
			if velocity.y >= 0.0:
				state = State.FALL
		State.FALL:
			velocity.y = minf(velocity.y + gravity * 1.6 * delta, 600.0)
			if is_on_floor():
				state = State.IDLE
	move_and_slide()
