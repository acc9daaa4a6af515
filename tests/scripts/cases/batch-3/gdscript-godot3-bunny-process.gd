extends KinematicBody2D

signal lives_changed

const UP = Vector2(0,-1)
const SPEED = 350
const GRAVITY = 35
const JUMP_SPEED = 820
const BOOST = 1.5

var motion = Vector2(0,0)
var lives = 3

func _process(delta):
	apply_gravity()
	jump()
	walk()
	animate()
	motion = move_and_slide(motion, UP)

func apply_gravity():
	motion.y += GRAVITY
	if is_on_ceiling():
		motion.y = 1

func jump():
	if Input.is_action_just_pressed("jump") and is_on_floor():
		motion.y = -JUMP_SPEED
		$JumpSFX.play()

func walk():
	motion.x = SPEED * (int(Input.is_action_pressed("right")) - int(Input.is_action_pressed("left")))

func animate():
	if motion.y < 0:
		$AnimatedSprite.play("jump")
	elif motion.x != 0:
		$AnimatedSprite.play("walk")
		$AnimatedSprite.flip_h = motion.x < 0
	else:
		$AnimatedSprite.play("idle")

# called by the spring pads
func boost():
	motion.y = -JUMP_SPEED * BOOST

func hurt():
	lives -= 1
	emit_signal("lives_changed", lives)
