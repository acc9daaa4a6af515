extends Area2D

signal died

@export var jump_strength: float = 900.0
@export var fall_accel: float = 3200.0

var ground_y: float
var speed_y: float = 0.0
var airborne: bool = false
var distance: float = 0.0

func _ready() -> void:
	ground_y = position.y
	area_entered.connect(_on_area_entered)

func _input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept") and not airborne:
		speed_y = -jump_strength
		airborne = true
		$Sprite.play("jump")

func _process(delta: float) -> void:
	distance += 12.0 * delta

	if not airborne:
		$Sprite.play("duck" if Input.is_action_pressed("ui_down") else "run")
		return

	var pull := fall_accel
	if Input.is_action_pressed("ui_down"):
		pull *= 3.0 # fast drop
	speed_y += pull * delta
	position.y += speed_y * delta

	if position.y >= ground_y:
		position.y = ground_y
		airborne = false

func _on_area_entered(area: Area2D) -> void:
	if area.is_in_group("cactus"):
		set_process(false)
		died.emit()
