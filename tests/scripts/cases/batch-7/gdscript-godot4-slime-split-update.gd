extends CharacterBody2D

signal hp_changed(hp)

var hp = 3
var speed = 140
var jump_force = 260
var hold_force = 9
var gravity = 1100
var rising = false

# input goes in _process, physics in _physics_process (I think?)
func _process(_delta):
	velocity.x = Input.get_axis("move_left", "move_right") * speed
	if Input.is_action_just_pressed("jump") and is_on_floor():
		velocity.y = -jump_force
		rising = true
	if Input.is_action_just_released("jump") or velocity.y > -120:
		rising = false
	if rising:
		velocity.y -= hold_force * 0.7
	animate()

func _physics_process(delta):
	if !is_on_floor():
		velocity.y += gravity * delta
	move_and_slide()

func animate():
	if is_on_floor():
		$Anim.play("idle")
	else:
		$Anim.play("air")

func take_damage(n):
	hp -= n
	velocity.y = -150
	hp_changed.emit(hp)
	if hp <= 0:
		queue_free()
