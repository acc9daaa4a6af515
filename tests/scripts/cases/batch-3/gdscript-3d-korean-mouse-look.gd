extends CharacterBody3D
## 1인칭 플레이어 (수업 5주차 과제)

@export var 이동속도 := 4.5
@export var 점프속도 := 5.2
@export var 마우스감도 := 0.003

# 프로젝트 설정의 중력값을 그대로 쓴다
var 중력: float = ProjectSettings.get_setting("physics/3d/default_gravity")
var 열쇠 := 0

@onready var 머리 = $Head


func _unhandled_input(event):
	if event is InputEventMouseMotion:
		rotate_y(-event.relative.x * 마우스감도)
		머리.rotation.x = clamp(머리.rotation.x - event.relative.y * 마우스감도, -1.4, 1.4)


func _physics_process(delta):
	if not is_on_floor():
		# 떨어질 때는 조금 더 빠르게
		velocity.y -= 중력 * delta * (1.6 if velocity.y < 0 else 1.0)

	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = 점프속도

	var 입력 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var 방향 = (transform.basis * Vector3(입력.x, 0, 입력.y)).normalized()
	velocity.x = lerp(velocity.x, 방향.x * 이동속도, 0.2)
	velocity.z = lerp(velocity.z, 방향.z * 이동속도, 0.2)

	move_and_slide()

	if global_position.y < -20:
		get_tree().reload_current_scene()


func _on_key_picked():
	열쇠 += 1
	print("열쇠 %d개" % 열쇠)
