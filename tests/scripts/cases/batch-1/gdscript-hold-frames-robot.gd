extends CharacterBody2D

@export var speed = 220
@export var rise_speed = 330
@export var max_hold = 14
var gravity = ProjectSettings.get_setting("physics/2d/default_gravity")

var hold = 0
var boosting = false


func _process(_delta):
	# input
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		boosting = true
		hold = 0
	if boosting:
		hold += 1
		if hold > max_hold or !Input.is_action_pressed("ui_accept"):
			boosting = false

	# looks
	$Flame.emitting = boosting
	if velocity.x != 0:
		$Body.flip_h = velocity.x < 0


func _physics_process(delta):
	if boosting:
		velocity.y = -rise_speed
	elif not is_on_floor():
		velocity.y += gravity * 1.5 * delta

	var direction = Input.get_axis("ui_left", "ui_right")
	if direction:
		velocity.x = direction * speed
	else:
		velocity.x = move_toward(velocity.x, 0, speed)

	move_and_slide()


func _on_kill_zone_body_entered(body):
	if body == self:
		print("ouch")
		get_tree().reload_current_scene()
