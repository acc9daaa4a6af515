extends CharacterBody2D

# 풍선 토끼: 스페이스를 꾹 누르면 더 높이 뜬다

var speed = 220
var jump_power = 380
var lift = 6
var gravity = 1300
var carrot = 0


func _process(delta):
	# 입력은 여기서 받기
	velocity.x = Input.get_axis("ui_left", "ui_right") * speed
	if velocity.x != 0:
		$Sprite2D.flip_h = velocity.x < 0

	if Input.is_action_just_pressed("ui_select") && is_on_floor():
		velocity.y = -jump_power
	elif Input.is_action_pressed("ui_select") && velocity.y < 0:
		velocity.y -= lift

	$Label.text = "당근 " + str(carrot)


func _physics_process(delta):
	# 물리는 여기서
	velocity.y += gravity * delta
	move_and_slide()

	for i in get_slide_collision_count():
		var hit = get_slide_collision(i).get_collider()
		if hit.is_in_group("carrot"):
			carrot += 1
			hit.queue_free()
