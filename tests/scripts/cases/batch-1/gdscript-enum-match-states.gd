class_name Player
extends CharacterBody2D

signal state_changed(new_state: State)

enum State { IDLE, RUN, JUMP, FALL }

const RUN_SPEED := 170.0
const JUMP_SPEED := -430.0
const RISE_GRAVITY := 1100.0
const FALL_GRAVITY := 1750.0
const TERMINAL := 520.0

var state: State = State.FALL

@onready var sprite: AnimatedSprite2D = $AnimatedSprite2D


func _physics_process(delta: float) -> void:
	var dir := Input.get_axis("move_left", "move_right")
	velocity.x = dir * RUN_SPEED
	if dir:
		sprite.flip_h = dir < 0

	match state:
		State.IDLE, State.RUN:
			if Input.is_action_just_pressed("jump"):
				change_state(State.JUMP)
			elif not is_on_floor():
				change_state(State.FALL)
			else:
				change_state(State.RUN if dir else State.IDLE)
		State.JUMP:
			velocity.y += RISE_GRAVITY * delta
			if velocity.y >= 0.0:
				change_state(State.FALL)
		State.FALL:
			velocity.y = minf(velocity.y + FALL_GRAVITY * delta, TERMINAL)
			if is_on_floor():
				change_state(State.IDLE)

	move_and_slide()


func change_state(next: State) -> void:
	if next == state:
		return
	state = next
	match state:
		State.IDLE:
			sprite.play("idle")
		State.RUN:
			sprite.play("run")
		State.JUMP:
			velocity.y = JUMP_SPEED
			sprite.play("jump")
			$JumpSound.play()
		State.FALL:
			sprite.play("fall")
	state_changed.emit(state)
