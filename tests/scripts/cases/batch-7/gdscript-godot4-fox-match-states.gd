class_name Fox
extends CharacterBody2D

signal landed
enum State { GROUND, RISE, FALL, DASH }

const RUN := 170.0
const LEAP := -410.0
var state: State = State.FALL
@onready var sprite: AnimatedSprite2D = $Sprite

func _physics_process(delta: float) -> void:
	var dir := Input.get_axis("left", "right")
	match state:
		State.GROUND:
			if Input.is_action_just_pressed("jump"):
				change(State.RISE)
			elif not is_on_floor():
				change(State.FALL)
		State.RISE:
			velocity += get_gravity() * delta
			if not Input.is_action_pressed("jump"):
				velocity.y *= 0.45
				change(State.FALL)
			elif velocity.y >= 0.0:
				change(State.FALL)
		State.FALL:
			velocity += get_gravity() * 1.6 * delta
			if is_on_floor():
				landed.emit()
				change(State.GROUND)
	if state != State.DASH:
		velocity.x = dir * RUN
		if Input.is_action_just_pressed("dash"):
			change(State.DASH)
	move_and_slide()

func change(next: State) -> void:
	state = next
	sprite.play(State.keys()[next].to_lower())
	if next == State.RISE:
		velocity.y = LEAP
	elif next == State.DASH:
		velocity = Vector2(-500 if sprite.flip_h else 500, 0)
		await get_tree().create_timer(0.2).timeout
		change(State.FALL)
