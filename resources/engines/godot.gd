# Sinew wrote this once and never replaces it, so it is yours to change.
# Godot runs it on import. It adds what a .import file cannot hold: events, the root motion track, the amounts
# of blend shapes at rest and the distances of levels of detail.
@tool
extends EditorScenePostImport

const EVENTS_NODE := "AnimationEvents"
const EVENTS_SOURCE := """extends Node

signal started(event: StringName, value: String, length: float)
## Only for an event that has a length.
signal ended(event: StringName, value: String)
"""
const TRANSFORM_TRACKS := [Animation.TYPE_POSITION_3D, Animation.TYPE_ROTATION_3D, Animation.TYPE_SCALE_3D]


func _post_import(scene: Node) -> Object:
	var player := _player_of(scene)
	_add_events_node(scene)
	_set_root_motion_track(scene, player)
	var gltf := _gltf()
	_set_blend_shapes(scene, gltf)
	_set_visibility_ranges(scene)
	for entry: Dictionary in gltf.get("animations", []):
		var animation := _animation_named(player, entry.get("name", ""))
		var extras: Variant = entry.get("extras")
		if animation and extras is Dictionary and extras.get("events") is Array:
			_add_events(animation, extras.events)
	for clip in player.get_animation_list():
		_shrink_still_tracks(player.get_animation(clip))
	return scene


# A model whose clips are in other files still needs a player for them.
func _player_of(scene: Node) -> AnimationPlayer:
	var player := scene.get_node_or_null("AnimationPlayer") as AnimationPlayer
	return player if player else _add_node(scene, AnimationPlayer.new(), "AnimationPlayer")


func _add_node(scene: Node, node: Node, node_name: String) -> Node:
	node.name = node_name
	scene.add_child(node)
	node.owner = scene
	return node


func _add_events_node(scene: Node) -> void:
	var script := GDScript.new()
	script.source_code = EVENTS_SOURCE
	script.reload()
	_add_node(scene, Node.new(), EVENTS_NODE).set_script(script)


func _set_root_motion_track(scene: Node, player: AnimationPlayer) -> void:
	for skeleton: Skeleton3D in scene.find_children("*", "Skeleton3D", true, false):
		for bone in skeleton.get_parentless_bones():
			var extras: Variant = skeleton.get_bone_meta(bone, "extras") if skeleton.has_bone_meta(bone, "extras") else null
			if extras is Dictionary and extras.has("carriesRootMotion"):
				# Godot finds the track by its path, and a bone map makes that a unique name.
				var path := "%" + skeleton.name if skeleton.unique_name_in_owner else str(scene.get_path_to(skeleton))
				player.root_motion_track = NodePath(path + ":" + skeleton.get_bone_name(bone))


# Godot leaves every blend shape at 0, whatever the file's weights are.
func _set_blend_shapes(scene: Node, gltf: Dictionary) -> void:
	var weights := {}
	for entry: Dictionary in gltf.get("nodes", []):
		if entry.has("mesh"):
			weights[entry.get("name", "")] = entry.get("weights", gltf.meshes[int(entry.mesh)].get("weights", []))
	for node: MeshInstance3D in scene.find_children("*", "MeshInstance3D", true, false):
		var amounts: Array = weights.get(String(node.name), [])
		for shape in mini(amounts.size(), node.get_blend_shape_count()):
			node.set_blend_shape_value(shape, amounts[shape])


func _set_visibility_ranges(scene: Node) -> void:
	for node: MeshInstance3D in scene.find_children("*", "MeshInstance3D", true, false):
		var extras: Variant = node.get_meta("extras", {})
		if extras is Dictionary and extras.get("visibilityRange") is Array:
			node.visibility_range_begin = extras.visibilityRange[0]
			node.visibility_range_end = extras.visibilityRange[1]


# Godot keeps the extras of nodes, but not those of animations.
func _gltf() -> Dictionary:
	var file := FileAccess.open(get_source_file(), FileAccess.READ)
	var length := file.get_length()
	if get_source_file().get_extension().to_lower() == "glb":
		file.seek(12)
		length = file.get_32()
		file.seek(20)
	return JSON.parse_string(file.get_buffer(length).get_string_from_utf8())


# Godot takes a suffix such as "-loop" off the name.
func _animation_named(player: AnimationPlayer, clip: String) -> Animation:
	var hint := RegEx.create_from_string("(?i)[-_$](loop_mode|loop|cycle)(?=[\\d_ ]*$)")
	for candidate in [clip, hint.sub(clip, "")]:
		if player.has_animation(candidate):
			return player.get_animation(candidate)
	return null


func _add_events(animation: Animation, events: Array) -> void:
	for event: Variant in events:
		if not (event is Dictionary and event.has("time") and event.has("name")):
			continue
		var event_name := StringName(event.name)
		var value: String = event.get("value", "")
		var length: float = event.get("length", 0.0)
		_add_signal(animation, event.time, [&"started", event_name, value, length])
		if length > 0:
			var end: float = event.time + length
			var wraps := animation.loop_mode != Animation.LOOP_NONE and end > animation.length + 0.0001
			_add_signal(animation, fmod(end, animation.length) if wraps else end, [&"ended", event_name, value])


# A track holds one key for each time, so events that coincide go on further tracks.
func _add_signal(animation: Animation, time: float, arguments: Array) -> void:
	time = minf(time, animation.length)
	var track := 0
	while track < animation.get_track_count() and not _has_room(animation, track, time):
		track += 1
	if track == animation.get_track_count():
		animation.add_track(Animation.TYPE_METHOD)
		animation.track_set_path(track, EVENTS_NODE)
	animation.track_insert_key(track, time, {"method": &"emit_signal", "args": arguments})


func _has_room(animation: Animation, track: int, time: float) -> bool:
	if animation.track_get_type(track) != Animation.TYPE_METHOD or animation.track_get_path(track) != NodePath(EVENTS_NODE):
		return false
	for key in animation.track_get_key_count(track):
		if is_equal_approx(animation.track_get_key_time(track, key), time):
			return false
	return true


# With its optimizer off, Godot gives even a still track a key on every frame.
func _shrink_still_tracks(animation: Animation) -> void:
	for track in animation.get_track_count():
		if animation.track_get_type(track) not in TRANSFORM_TRACKS or animation.track_is_compressed(track):
			continue
		var count := animation.track_get_key_count(track)
		var same := 1
		while same < count and animation.track_get_key_value(track, same) == animation.track_get_key_value(track, 0):
			same += 1
		if same == count:
			for key in range(count - 1, 0, -1):
				animation.track_remove_key(track, key)
