extends CharacterBody3D

const STATS := {
	"walk": 4.0,
	"sprint": 7.5,
	"jump_height": 1.25,
	"gravity": 16.0,
}
const SENS = 0.003

var bob := 0.0
var frozen := false

@onready var neck := $Neck as Node3D
@onready var cam := $Neck/Camera3D as Camera3D

func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		rotate_y(-event.relative.x * SENS)
		neck.rotation.x = clampf(neck.rotation.x - event.relative.y * SENS, -1.4, 1.4)

func _physics_process(delta: float) -> void:
	if frozen: return
	var input := Input.get_vector("a", "d", "w", "s")
	var wish := (transform.basis * Vector3(input.x, 0, input.y)).normalized()
	var top: float = STATS.sprint if Input.is_action_pressed("sprint") else STATS.walk

	var flat := Vector3(velocity.x, 0, velocity.z)
	flat = flat.lerp(wish * top, delta * (12.0 if is_on_floor() else 2.0))
	velocity = Vector3(flat.x, vertical(delta), flat.z)
	move_and_slide()

	bob += delta * flat.length() * float(is_on_floor())
	cam.position.y = sin(bob * 2.2) * 0.06
	if global_position.y < -30:
		global_position = Vector3(0, 3, 0)

func vertical(delta: float) -> float:
	if is_on_floor():
		if Input.is_action_just_pressed("jump"):
			return sqrt(2.0 * STATS["gravity"] * STATS["jump_height"])
		return 0.0
	return maxf(velocity.y - STATS.gravity * delta, -40.0)

func _on_dialog_toggled(open: bool) -> void:
	frozen = open
