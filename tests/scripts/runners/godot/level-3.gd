# The level for Godot 3, in 2D. It builds a floor and the player, works the jump key, and prints the player's height.
extends Node

const PLAYER_SIZE = 32

var settings = read_settings()
var timeline = OS.get_environment("JUMP_TIMELINE").split_floats(" ")
var player = ClassDB.instance(settings.body)

# The frame that is running, and whether its idle step has begun. The idle step is the last part of a frame.
var frame = -1
var has_idled = true


static func read_settings():
	var file = File.new()
	file.open("res://settings.json", File.READ)
	return JSON.parse(file.get_as_text()).result


func _ready():
	for action in [settings.action] + settings.otherActions:
		if not InputMap.has_action(action):
			InputMap.add_action(action)
	InputMap.action_add_event(settings.action, jump_key(false))
	add_floor()
	add_player()
	# The tree sends these signals before it calls any node.
	get_tree().connect("physics_frame", self, "before_step", [false])
	get_tree().connect("idle_frame", self, "before_step", [true])


# Reports the step that has just ended. A frame starts with a physics tick if one is due, or else with its idle step.
func before_step(is_idle):
	if frame >= timeline[1] - 1:
		var contact = " floor" if player.has_method("is_on_floor") and player.is_on_floor() else ""
		print("sample %d %.9f%s" % [frame, -player.global_position.y, contact])
	if has_idled:
		start_frame()
	has_idled = is_idle


# Godot 3 has no queue for events: this one reaches the player at once.
func start_frame():
	frame += 1
	var is_press = frame == timeline[1]
	var is_release = frame == timeline[2]
	if is_press or is_release:
		Input.parse_input_event(jump_key(is_press))
	if frame == timeline[3]:
		get_tree().quit()


func jump_key(is_down):
	var event = InputEventKey.new()
	event.pressed = is_down
	event.scancode = OS.find_scancode_from_string(settings.key)
	return event


# Gives a body a box to collide with. Its size is in multiples of the player's.
func add_box(body, size):
	var shape = RectangleShape2D.new()
	shape.extents = size * PLAYER_SIZE / 2
	var collider = CollisionShape2D.new()
	collider.shape = shape
	body.add_child(collider)


# The floor's top is where a player at the origin has its feet.
func add_floor():
	var body = StaticBody2D.new()
	add_box(body, Vector2(40, 4))
	body.position.y = 2.5 * PLAYER_SIZE
	add_child(body)


# The player drops from just above the floor, so that it comes to rest as it would after any landing.
func add_player():
	add_box(player, Vector2.ONE)
	player.position.y = -PLAYER_SIZE / 16
	player.set_script(load("res://player.gd"))
	for path in settings.children:
		var child = ClassDB.instance(settings.children[path])
		child.name = path.get_file()
		add_animations(child)
		player.get_node("./" + path.get_base_dir()).add_child(child)
	for row in settings.signals:
		player.get_node(row[0]).connect(row[1], player, row[2])
	for field in settings.fields:
		player.set(field, settings.fields[field])
	add_child(player)


func add_animations(child):
	if child is AnimatedSprite:
		child.frames = SpriteFrames.new()
	for animation in settings.animations:
		if child is AnimatedSprite:
			child.frames.add_animation(animation)
		elif child is AnimationPlayer:
			child.add_animation(animation, Animation.new())
