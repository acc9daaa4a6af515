extends CharacterBody2D

var speed = 200
var moon_gravity = 600
var kick = 180
var pack_power = 7
var fuel = 0.0
const TANK = 0.4
var oxygen = 100


# Called every frame. 'delta' is the elapsed time since the previous frame.
func _process(delta):
	oxygen -= delta
	$FuelBar.value = fuel / TANK * 100
	$Flame.visible = false

	if Input.is_action_pressed("boost") and not is_on_floor() and fuel > 0:
		velocity.y -= pack_power
		fuel -= delta
		$Flame.visible = true

	if oxygen <= 0:
		die()


func _physics_process(delta):
	velocity.y += moon_gravity * delta

	if is_on_floor():
		fuel = TANK
		if Input.is_action_just_pressed("boost"):
			velocity.y = -kick

	velocity.x = 0
	if Input.is_action_pressed("go_left"):
		velocity.x = -speed
	if Input.is_action_pressed("go_right"):
		velocity.x = speed
	move_and_slide()


func die():
	get_tree().reload_current_scene()


func _on_tank_picked_up():
	oxygen = min(oxygen + 25, 100)
