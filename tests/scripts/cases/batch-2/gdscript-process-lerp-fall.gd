extends CharacterBody2D

var speed = 260.0
var jumpPower = 900.0
var fallSpeed = 500.0
var ammo = 6
@export var bullet : PackedScene

# Called every frame. 'delta' is the elapsed time since the previous frame.
func _process(delta):
	var dir = 0
	if Input.is_action_pressed("right"):
		dir += 1
	if Input.is_action_pressed("left"):
		dir -= 1
	velocity.x = lerp(velocity.x, dir * speed, 0.2)

	#floaty ghost gravity
	velocity.y = lerp(velocity.y, fallSpeed, 0.05)

	if is_on_floor() and Input.is_action_just_pressed("up"):
		velocity.y = -jumpPower

	if Input.is_action_just_pressed("shoot") and ammo > 0:
		shoot()

	$Ghost.modulate.a = 1.0 if is_on_floor() else 0.6
	move_and_slide()

func shoot():
	ammo -= 1
	var b = bullet.instantiate()
	b.global_position = $Muzzle.global_position
	get_parent().add_child(b)
