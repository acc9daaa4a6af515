extends KinematicBody2D

const ACCELERATION = 600
const MAX_SPEED = 90
const FRICTION = 0.2
const GRAVITY = 420
const JUMP_FORCE = 190

var motion = Vector2.ZERO
var coins = 0

onready var sprite = $Sprite
onready var animationPlayer = $AnimationPlayer
onready var coyoteTimer = $CoyoteTimer

func _ready():
	coyoteTimer.one_shot = true
	coyoteTimer.wait_time = 0.15

func _physics_process(delta):
	var x_input = Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")

	if x_input != 0:
		animationPlayer.play("Run")
		motion.x = clamp(motion.x + x_input * ACCELERATION * delta, -MAX_SPEED, MAX_SPEED)
		sprite.flip_h = x_input < 0
	else:
		animationPlayer.play("Stand")
		motion.x = lerp(motion.x, 0, FRICTION)

	motion.y += GRAVITY * delta

	var jumped = false
	if is_on_floor() or not coyoteTimer.is_stopped():
		if Input.is_action_just_pressed("ui_up"):
			motion.y = -JUMP_FORCE
			coyoteTimer.stop()
			jumped = true
	else:
		animationPlayer.play("Jump")
		if Input.is_action_just_released("ui_up") and motion.y < -JUMP_FORCE / 2:
			motion.y = -JUMP_FORCE / 2

	var was_on_floor = is_on_floor()
	motion = move_and_slide(motion, Vector2.UP)
	if was_on_floor and not is_on_floor() and not jumped:
		coyoteTimer.start()

func _on_Hurtbox_area_entered(area):
	if area.is_in_group("spikes"):
		get_tree().reload_current_scene()
	elif area.is_in_group("coins"):
		coins += 1
		area.queue_free()
