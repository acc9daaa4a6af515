extends CharacterBody2D


class Countdown:
	var length: float
	var left := 0.0

	func _init(seconds: float) -> void:
		length = seconds

	func start() -> void:
		left = length

	func tick(dt: float) -> void:
		left = maxf(left - dt, 0.0)

	func running() -> bool:
		return left > 0.0


const STATS = {
	"run": 190.0,
	"dash": 520.0,
	"jump": 250.0,
	"gravity": 1300.0,
	"max_fall": 380.0,
}

var coyote := Countdown.new(0.1)
var buffer := Countdown.new(0.12)
var sustain := Countdown.new(0.19)
var dash := Countdown.new(0.15)


func _physics_process(delta: float) -> void:
	for timer in [coyote, buffer, sustain, dash]:
		timer.tick(delta)

	if is_on_floor():
		coyote.start()
	if Input.is_action_just_pressed("jump"):
		buffer.start()
	if Input.is_action_just_pressed("dash"):
		dash.start()

	velocity.x = Input.get_axis("left", "right") * (STATS.dash if dash.running() else STATS.run)
	velocity.y = move_toward(velocity.y, STATS.max_fall, STATS.gravity * delta)

	if buffer.running() and coyote.running():
		buffer.left = 0.0
		coyote.left = 0.0
		sustain.start()

	if sustain.running():
		if Input.is_action_pressed("jump"):
			velocity.y = -STATS["jump"]
		else:
			sustain.left = 0.0

	$Trail.visible = dash.running()
	move_and_slide()
