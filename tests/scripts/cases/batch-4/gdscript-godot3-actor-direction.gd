extends KinematicBody2D
class_name Courier

const FLOOR_NORMAL: = Vector2.UP

export var speed: = Vector2(420.0, 1050.0)
export var gravity: = 3100.0
export var stomp_impulse: = 700.0

var _velocity: = Vector2.ZERO


func _physics_process(delta: float) -> void:
	var cancelled: = Input.is_action_just_released("jump") and _velocity.y < 0.0
	var intent: = read_intent()
	_velocity = next_velocity(_velocity, intent, cancelled, delta)
	_velocity = move_and_slide(_velocity, FLOOR_NORMAL)


func read_intent() -> Vector2:
	var wants_jump: = is_on_floor() and Input.is_action_just_pressed("jump")
	return Vector2(
		Input.get_action_strength("move_right") - Input.get_action_strength("move_left"),
		-1.0 if wants_jump else 0.0
	)


func next_velocity(
		current: Vector2,
		intent: Vector2,
		cancelled: bool,
		delta: float
	) -> Vector2:
	var result: = current
	result.x = speed.x * intent.x
	result.y += gravity * delta
	if intent.y < 0.0:
		result.y = speed.y * intent.y
	if cancelled:
		result.y /= 3.0
	return result


func _on_StompArea_area_entered(_area: Area2D) -> void:
	_velocity.y = -stomp_impulse


func _on_HurtArea_body_entered(_body: PhysicsBody2D) -> void:
	get_tree().change_scene("res://src/Screens/GameOver.tscn")
