extends CharacterBody2D

@export var bounce: float
@export var crawl = 90
var can_hop = true
var winding_up = false

@onready var sprite = $Sprite2D

func _ready():
	$Cooldown.one_shot = true
	add_to_group("player")

func _physics_process(delta):
	if not is_on_floor():
		velocity += get_gravity() * delta * 1.2

	if Input.is_action_just_pressed("ui_accept") and is_on_floor() and can_hop:
		hop()

	var direction = Input.get_axis("ui_left", "ui_right")
	if direction and !winding_up:
		velocity.x = direction * crawl
		sprite.flip_h = direction < 0
	else:
		velocity.x = lerp(velocity.x, 0.0, 0.2)

	move_and_slide()

func _process(_delta):
	sprite.scale = sprite.scale.lerp(Vector2.ONE, 0.1)

func hop():
	can_hop = false
	winding_up = true
	sprite.scale = Vector2(1.4, 0.6) # squish first
	await get_tree().create_timer(0.12).timeout
	winding_up = false
	sprite.scale = Vector2(0.7, 1.3)
	velocity.y = -bounce
	Stats.hops += 1
	$Cooldown.start(0.4)

func _on_cooldown_timeout():
	can_hop = true

func _on_stomp_area_body_entered(body):
	if body.is_in_group("bugs"):
		body.queue_free()
		velocity.y = -bounce * 0.6
		Stats.coins += 1
