extends CharacterBody2D


const SPEED = 140.0
const JUMP_VELOCITY = -340.0
const MAX_JUMPS = 2

var jumps_left = MAX_JUMPS
var is_attacking = false
var dead = false

@onready var animated_sprite_2d: AnimatedSprite2D = $AnimatedSprite2D
@onready var jump_sound: AudioStreamPlayer2D = $JumpSound


func _physics_process(delta: float) -> void:
	if is_on_floor():
		jumps_left = MAX_JUMPS
	else:
		velocity += get_gravity() * delta

	if dead:
		move_and_slide()
		return

	if Input.is_action_just_pressed("jump") and jumps_left > 0:
		# second jump is a bit weaker
		velocity.y = JUMP_VELOCITY if jumps_left == MAX_JUMPS else JUMP_VELOCITY * 0.8
		jumps_left -= 1
		jump_sound.pitch_scale = randf_range(0.9, 1.1)
		jump_sound.play()

	var direction := Input.get_axis("move_left", "move_right")
	if direction:
		velocity.x = direction * SPEED
		animated_sprite_2d.flip_h = direction < 0
	else:
		velocity.x = move_toward(velocity.x, 0, SPEED)

	if Input.is_action_just_pressed("attack") and not is_attacking:
		attack()
	elif not is_attacking:
		animated_sprite_2d.play("jump" if not is_on_floor() else "run" if direction else "idle")

	move_and_slide()


func attack() -> void:
	is_attacking = true
	animated_sprite_2d.play("attack")
	await animated_sprite_2d.animation_finished
	is_attacking = false


func die() -> void:
	dead = true
	velocity = Vector2(0, -220)
	await get_tree().create_timer(0.8).timeout
	get_tree().reload_current_scene()
