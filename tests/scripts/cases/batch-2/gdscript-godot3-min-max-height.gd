extends KinematicBody2D

signal grounded_updated(is_grounded)

const UNIT = 48

export var max_tiles = 3.0
export var min_tiles = 0.75
export var rise_time = 0.42

var velocity := Vector2()
var gravity: float
var max_jump_velocity: float
var min_jump_velocity: float
var is_grounded := false
var health = 5 setget set_health


func _ready() -> void:
	gravity = 2 * max_tiles * UNIT / pow(rise_time, 2)
	max_jump_velocity = _speed_for(max_tiles)
	min_jump_velocity = _speed_for(min_tiles)


func _speed_for(tiles: float) -> float:
	return -sqrt(2 * gravity * tiles * UNIT)


func _input(event: InputEvent) -> void:
	if event.is_action_pressed("jump") && is_grounded:
		velocity.y = max_jump_velocity
	if event.is_action_released("jump"):
		velocity.y = max(velocity.y, min_jump_velocity)


func _physics_process(delta: float) -> void:
	var move_direction = int(Input.is_action_pressed("move_right")) - int(Input.is_action_pressed("move_left"))
	velocity.x = lerp(velocity.x, 5 * UNIT * move_direction, 0.2 if is_grounded else 0.08)
	if move_direction != 0:
		$Body.scale.x = move_direction

	velocity += Vector2.DOWN * gravity * delta
	velocity = move_and_slide(velocity, Vector2.UP)

	if is_grounded != is_on_floor():
		is_grounded = is_on_floor()
		emit_signal("grounded_updated", is_grounded)


func set_health(value):
	health = clamp(value, 0, 5)
	if health == 0:
		queue_free()
