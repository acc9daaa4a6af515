extends Area2D
## 쿠키런 같은 러닝 게임의 주인공. 물리 바디 없이 직접 움직인다.

signal 부딪힘

const 중력 = 2600.0
const 점프_속도 = 780.0

var 바닥_y: float
var 세로_속도 := 0.0
var 남은_점프 := 2
var 거리 := 0.0


func _ready():
	바닥_y = position.y
	area_entered.connect(_on_area_entered)


func _input(event):
	if event.is_action_pressed("ui_accept") and 남은_점프 > 0:
		세로_속도 = -점프_속도
		남은_점프 -= 1
		$그림.play("점프")


func _process(delta):
	거리 += 300 * delta

	세로_속도 += 중력 * delta
	position.y += 세로_속도 * delta

	# 착지 처리
	if position.y >= 바닥_y:
		position.y = 바닥_y
		세로_속도 = 0
		남은_점프 = 2
		$그림.play("달리기")


func _on_area_entered(area):
	if area.is_in_group("장애물"):
		부딪힘.emit()
		print("기록: %dm" % int(거리 / 100))
