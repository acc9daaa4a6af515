extends KinematicBody2D

var vel = Vector2()
var walkSpeed = 14000
var jumpForce = 30000
var grav = 70000
var ammo = 6

# Called every frame. 'delta' is the elapsed time since the previous frame.
func _process(delta):
	if Input.is_action_pressed("ui_right"):
		vel.x = walkSpeed
		get_node("Sprite").flip_h = false
	elif Input.is_action_pressed("ui_left"):
		vel.x = -walkSpeed
		get_node("Sprite").flip_h = true
	else:
		vel.x = 0

	if is_on_floor():
		vel.y = 600
		$AnimationPlayer.play("Run" if vel.x else "Idle")
		if Input.is_action_just_pressed("ui_up"):
			vel.y = -jumpForce
	else:
		vel.y += grav * delta
		$AnimationPlayer.play("Air")

#	move_and_collide(vel * delta)
	move_and_slide(vel * delta, Vector2(0, -1))

	if Input.is_action_just_pressed("ui_focus_next") and ammo > 0:
		shoot()

func shoot():
	ammo -= 1
	var b = load("res://Bullet.tscn").instance()
	b.position = position
	get_parent().add_child(b)
