extends CharacterBody2D
# spooky jam entry, sorry for the mess

const GRAV = 700
const POP = 620
const FLOATY = 0.04

var candy = 0
var wobble = 0.0
var dead = false

func _process(delta):
	if dead:
		return
	wobble += delta * 4
	$Sprite2D.position.y = sin(wobble) * 3

	velocity.x = lerp(velocity.x, Input.get_axis("left", "right") * 220, 0.1)
	velocity.y += GRAV * delta
	# ghosts shouldnt go fast
	velocity.y = lerp(velocity.y, 0.0, FLOATY)

	if is_on_floor() and Input.is_action_just_pressed("jump"):
		velocity.y = -POP
		squish()
	move_and_slide()

func squish():
	var tw = create_tween()
	tw.tween_property($Sprite2D, "scale", Vector2(0.8, 1.2), 0.08)
	tw.tween_property($Sprite2D, "scale", Vector2.ONE, 0.15)

func _on_hurtbox_area_entered(area):
	if area.is_in_group("candy"):
		candy += 1
		area.queue_free()
	else:
		dead = true
		await get_tree().create_timer(1.0).timeout
		get_tree().reload_current_scene()
