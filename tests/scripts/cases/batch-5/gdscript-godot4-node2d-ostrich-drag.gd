extends Node2D
# avestruz del minijuego, sin fisicas de godot

const IMPULSO = -900.0
const GRAVEDAD = 1500.0
const ROCE = 0.97

var suelo_y = 0.0
var vel = Vector2.ZERO
var en_aire = false
var viva = true
var puntos = 0.0

func _ready():
	suelo_y = position.y

func _input(event):
	if not viva:
		return
	if event.is_action_pressed("saltar") and not en_aire:
		vel.y = IMPULSO
		en_aire = true
	elif event.is_action_pressed("agachar"):
		$Dibujo.scale.y = 0.5
		if en_aire: vel.y = 600
	elif event.is_action_released("agachar"):
		$Dibujo.scale.y = 1

func _process(delta):
	if not viva:
		return
	puntos += delta * 10
	$Puntos.text = "%05d" % int(puntos)

	if en_aire:
		vel.y += GRAVEDAD * delta
		vel *= ROCE # para que planee un poco
		position += vel * delta
		if position.y >= suelo_y:
			aterrizar()

func aterrizar():
	position.y = suelo_y
	vel = Vector2.ZERO
	en_aire = false

func _on_area_2d_area_entered(_area):
	viva = false
	print("fin! ", puntos)
