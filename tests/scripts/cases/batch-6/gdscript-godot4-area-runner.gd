extends Area2D

signal crashed

@export var jump_speed: float = 620.0
@export var pull: float = 2400.0

var ground_y: float
var vy := 0.0
var airborne := false

func _ready() -> void:
	ground_y = position.y

func _process(delta: float) -> void:
	if Input.is_action_just_pressed("jump") and not airborne:
		airborne = true
		vy = -jump_speed

	if airborne:
		vy += pull * delta
		position.y += vy * delta
		if position.y >= ground_y:
			position.y = ground_y
			airborne = false

func _on_body_entered(body: Node2D) -> void:
	if body.is_in_group("cactus"):
		crashed.emit()
		set_process(false)
