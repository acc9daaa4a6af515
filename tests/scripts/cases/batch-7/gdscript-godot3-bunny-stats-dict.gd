extends KinematicBody2D

signal jumped(count)
enum {NORMAL, CLIMB}

export(int) var jump_power
var stats = {
	"speed": 190,
	"gravity": 24,
	"max_fall": 560,
	"jumps": 2,
}
var mode = NORMAL
var velocity := Vector2.ZERO
var used := 0
var buffered := 0

func _input(event):
	if event.is_action_pressed("jump"):
		buffered = 6

func _physics_process(_delta):
	match mode:
		NORMAL: normal_state()
		CLIMB: climb_state()
	buffered = int(max(buffered - 1, 0))
	$Body.scale = $Body.scale.linear_interpolate(Vector2.ONE, 0.2)

func normal_state():
	if is_on_floor(): used = 0
	velocity.y = min(velocity.y + stats.gravity, stats["max_fall"])
	if buffered > 0 and used < stats.jumps:
		velocity.y = -jump_power * (1.0 if used == 0 else 0.8)
		used += 1
		buffered = 0
		$Body.scale = Vector2(0.7, 1.3)
		emit_signal("jumped", used)
	velocity.x = stats.speed * (int(Input.is_action_pressed("right")) - int(Input.is_action_pressed("left")))
	velocity = move_and_slide(velocity, Vector2.UP)

func climb_state():
	velocity = move_and_slide(Vector2(0, -60))

func _on_Ladder_body_entered(_body):
	mode = CLIMB
