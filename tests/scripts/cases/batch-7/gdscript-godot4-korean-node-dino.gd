extends Node2D
## 공룡 게임 실습 - 물리 엔진 없이 점프 만들기

const 중력 = 40.0
const 점프력 = 720.0

var 속도 := 0.0
var 바닥 := 0.0
var 점프중 := false
var score := 0.0

func _ready():
	바닥 = position.y

func _process(delta):
	update_score(delta)
	if Input.is_action_just_pressed("ui_accept"):
		jump()
	if 점프중:
		position.y += 속도 * delta
		속도 += 중력
		# 착지 판정
		if position.y >= 바닥:
			position.y = 바닥
			점프중 = false

func jump():
	if 점프중:
		return
	점프중 = true
	속도 = -점프력

func update_score(delta):
	score += delta * 10
	$Label.text = "점수: %d" % score

func _on_cactus_hit():
	print("게임 오버")
	set_process(false)
	get_tree().change_scene_to_file("res://over.tscn")
