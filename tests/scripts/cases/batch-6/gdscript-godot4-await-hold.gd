extends CharacterBody2D

@export var lift = 260
@export var gravity = 1100
var rising = false
var health = 3

func _unhandled_input(event):
	if event.is_action_pressed("jump") and is_on_floor():
		start_jump()
	elif event.is_action_released("jump"):
		rising = false

func start_jump():
	rising = true
	await get_tree().create_timer(0.2, true, true).timeout
	rising = false

func _physics_process(delta):
	if rising:
		velocity.y = -lift
	else:
		velocity.y += gravity * delta
	move_and_slide()

func hurt():
	health -= 1
	$Sprite2D.modulate = Color.RED
	await get_tree().create_timer(0.3).timeout
	$Sprite2D.modulate = Color.WHITE
