# The level for Godot 4. It builds a floor and the player, works the jump key, and prints the player's height.
extends Node

var settings: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://settings.json"))
var timeline := OS.get_environment("JUMP_TIMELINE").split_floats(" ")
var press := int(timeline[1])
var release := int(timeline[2])
var end := int(timeline[3])

var frame := 0
var player: Node = ClassDB.instantiate(settings.body)
var is_3d := player is Node3D
# In 3D the player is one metre tall and y points up. In 2D it is 32 pixels tall and y points down.
var player_size := 1.0 if is_3d else 32.0
var up := 1.0 if is_3d else -1.0


func _ready() -> void:
	# A high priority runs last, so this node sees what the player did in the same frame or tick.
	process_priority = 1 << 20
	process_physics_priority = 1 << 20
	for action in [settings.action] + settings.otherActions:
		if not InputMap.has_action(action):
			InputMap.add_action(action)
	InputMap.action_add_event(settings.action, jump_key(false))
	add_floor()
	add_player()


func _physics_process(_delta: float) -> void:
	report()


func _process(_delta: float) -> void:
	report()
	frame += 1
	# Godot 4 queues the event until the next frame starts, as it does for a real key.
	if frame in [press, release]:
		Input.parse_input_event(jump_key(frame == press))
	if frame == end:
		get_tree().quit()


func report() -> void:
	if frame < press - 1:
		return
	var contact := " floor" if player.has_method("is_on_floor") and player.is_on_floor() else ""
	print("sample %d %.9f%s" % [frame, up * player.global_position.y, contact])


func jump_key(is_down: bool) -> InputEventKey:
	var event := InputEventKey.new()
	event.pressed = is_down
	event.physical_keycode = OS.find_keycode_from_string(settings.key)
	event.keycode = event.physical_keycode
	return event


# Gives a body a box to collide with. The lengths are in multiples of the player's size.
func add_box(body: Node, width: float, height: float) -> void:
	var collider: Node
	if is_3d:
		collider = CollisionShape3D.new()
		collider.shape = BoxShape3D.new()
		collider.shape.size = Vector3(width, height, width) * player_size
	else:
		collider = CollisionShape2D.new()
		collider.shape = RectangleShape2D.new()
		collider.shape.size = Vector2(width, height) * player_size
	body.add_child(collider)


# The floor's top is where a player at the origin has its feet.
func add_floor() -> void:
	var body: Node = ClassDB.instantiate("StaticBody3D" if is_3d else "StaticBody2D")
	add_box(body, 40, 4)
	body.position.y = -up * 2.5 * player_size
	add_child(body)


# The player drops from just above the floor, so that it comes to rest as it would after any landing.
func add_player() -> void:
	add_box(player, 1, 1)
	player.position.y = up * player_size / 16
	player.set_script(load("res://player.gd"))
	for path: String in settings.children:
		var parent := player.get_node("./" + path.get_base_dir())
		parent.add_child(new_child(settings.children[path], path.get_file()))
	for field in settings.nodeFields:
		player.set(field, player.get_node(settings.nodeFields[field]))
	for field in settings.fields:
		player.set(field, settings.fields[field])
	for row in settings.signals:
		Signal(player.get_node(row[0]), row[1]).connect(Callable(player, row[2]))
	add_child(player)


func new_child(type: String, child_name: String) -> Node:
	var child: Node = ClassDB.instantiate(type)
	child.name = child_name
	if child is AnimationPlayer:
		child.add_animation_library("", AnimationLibrary.new())
		for animation in settings.animations:
			child.get_animation_library("").add_animation(animation, Animation.new())
	elif "sprite_frames" in child:
		child.sprite_frames = SpriteFrames.new()
		for animation in settings.animations:
			child.sprite_frames.add_animation(animation)
	return child
