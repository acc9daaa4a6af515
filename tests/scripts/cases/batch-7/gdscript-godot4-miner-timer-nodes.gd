extends CharacterBody2D

@export var jump_speed: float
@export var walk_speed := 110.0
@export_range(0.0, 1.0) var hang := 0.5

var gravity = ProjectSettings.get_setting("physics/2d/default_gravity")
var ore := {"iron": 0, "gold": 0}
@onready var coyote: Timer = $Coyote
@onready var buffer: Timer = $Buffer


func _ready():
	for t in [coyote, buffer]:
		t.one_shot = true


func _unhandled_input(event):
	if event.is_action_pressed("jump"):
		buffer.start(0.12)


func _physics_process(delta):
	if is_on_floor():
		coyote.start(0.1)
	else:
		var mult = hang if abs(velocity.y) < 50 else 1.0
		velocity.y = minf(velocity.y + gravity * mult * delta, 420.0)

	if not buffer.is_stopped() and not coyote.is_stopped():
		velocity.y = -jump_speed
		buffer.stop()
		coyote.stop()

	velocity.x = move_toward(velocity.x, Input.get_axis("left", "right") * walk_speed, 900 * delta)
	move_and_slide()
	$Lamp.rotation = lerp_angle($Lamp.rotation, velocity.angle(), 0.1)


func collect(kind: String):
	ore[kind] += 1
