extends CharacterBody2D

signal landed(speed: float)

@export_group("Leap")
@export_range(16.0, 256.0) var leap_height: float = 120.0
@export var wind_up: float = 0.1
@export var gravity: float = 1400.0
@export_group("Walk")
@export var walk_speed: float = 110.0

var _busy := false
var _was_airborne := false

var leap_speed: float:
	get:
		return sqrt(2.0 * gravity * leap_height)

@onready var _anim := $Anim as AnimationPlayer


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"jump") and is_on_floor() and not _busy:
		_leap()


func _leap() -> void:
	# The toad crouches for a moment before it goes.
	_busy = true
	_anim.play(&"crouch")
	await get_tree().create_timer(wind_up).timeout
	velocity.y = -leap_speed
	_anim.play(&"leap")
	_busy = false


func _physics_process(delta: float) -> void:
	var axis := 0.0 if _busy else Input.get_axis(&"walk_left", &"walk_right")
	velocity.x = move_toward(velocity.x, axis * walk_speed, 800.0 * delta)
	if not is_zero_approx(axis):
		$Visual.scale.x = signf(axis)

	var impact := velocity.y
	move_and_slide()

	if is_on_floor():
		if _was_airborne:
			_anim.play(&"land")
			landed.emit(impact)
	else:
		velocity.y += gravity * delta
	_was_airborne = not is_on_floor()
