extends CharacterBody3D

const WALK: float = 5.0
@export var thrust: float = 14.0
@export var takeoff: float = 4.8
@export var weight: float = 22.0

var boosting: bool = false
var parcels: Array[Node3D] = []
@onready var head: Node3D = $Head

func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		rotate_y(-event.relative.x * 0.003)
		head.rotation.x = clampf(head.rotation.x - event.relative.y * 0.003, -1.4, 1.4)

func _physics_process(delta: float) -> void:
	_vertical(delta)
	_walk()
	move_and_slide()

func _vertical(delta: float) -> void:
	if is_on_floor():
		if Input.is_action_just_pressed(&"jump"):
			_jump()
		return
	velocity.y -= weight * delta
	if boosting and Input.is_action_pressed(&"jump"):
		velocity.y += thrust * delta

func _jump() -> void:
	velocity.y = takeoff
	boosting = true
	await get_tree().create_timer(0.24, true, true).timeout
	boosting = false

func _walk() -> void:
	var i := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var d := (transform.basis * Vector3(i.x, 0, i.y)).normalized()
	velocity.x = d.x * WALK
	velocity.z = d.z * WALK
