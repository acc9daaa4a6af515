extends CharacterBody2D

class Countdown:
	var left := 0.0

	func start(seconds: float) -> void:
		left = seconds

	func stop() -> void:
		left = 0.0

	func tick(delta: float) -> void:
		left = maxf(left - delta, 0.0)

	func running() -> bool:
		return left > 0.0


@export_group("Run")
@export var top_speed := 110.0
@export var run_accel := 950.0
@export_group("Jump")
@export var launch_speed: float
@export_range(0.0, 0.5) var max_hold := 0.15
@export var gravity := 1200.0
@export var max_fall := 320.0

var _buffer := Countdown.new()
var _grace := Countdown.new()
var _hold := Countdown.new()

@onready var _visual: Node2D = $Visual


func _physics_process(delta: float) -> void:
	for timer in [_buffer, _grace, _hold]:
		timer.tick(delta)

	if is_on_floor():
		_grace.start(0.09)
	if Input.is_action_just_pressed(&"jump"):
		_buffer.start(0.12)

	velocity.x = move_toward(velocity.x, Input.get_axis(&"left", &"right") * top_speed, run_accel * delta)
	velocity.y = move_toward(velocity.y, max_fall, gravity * delta)

	if _buffer.running() and _grace.running():
		_buffer.stop()
		_grace.stop()
		_hold.start(max_hold)
		_visual.scale = Vector2(0.7, 1.35)

	# keep the launch speed for as long as the button stays down
	if _hold.running():
		if Input.is_action_pressed(&"jump") and not is_on_ceiling():
			velocity.y = -launch_speed
		else:
			_hold.stop()

	move_and_slide()
	_visual.scale = _visual.scale.move_toward(Vector2.ONE, 2.0 * delta)
