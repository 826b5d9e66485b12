# For each scene that scenes.json lists: writes its picture at each time, where its physics block, and its objects.
# It needs --fixed-fps 100.
extends SceneTree


func _initialize() -> void:
	var wanted: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://scenes.json"))
	RenderingServer.set_default_clear_color(Color8(wanted.backdrop[0], wanted.backdrop[1], wanted.backdrop[2]))
	Engine.physics_ticks_per_second = 100  # Otherwise frames are stretched to fit the ticks.
	Engine.physics_jitter_fix = 0
	Engine.time_scale = 0
	await process_frame
	var views := {}
	for scene: String in wanted.scenes:
		views[scene] = view_of(load("res://" + scene).instantiate())
	var now := 0
	for time: int in wanted.times:
		Engine.time_scale = (time - now) / 10.0
		now = time
		await process_frame
		Engine.time_scale = 0
		for frame in 3:
			await RenderingServer.frame_post_draw
		for scene: String in views:
			var png: PackedByteArray = views[scene].get_texture().get_image().save_png_to_buffer()
			FileAccess.open("res://%s.%d.drawn" % [scene, time], FileAccess.WRITE).store_buffer(png)
	await physics_frame
	for scene: String in views:
		var level: Node2D = views[scene].get_child(0)
		var seen := {"solid": solid_cells(level), "objects": objects_of(level)}
		FileAccess.open("res://%s.seen" % scene, FileAccess.WRITE).store_string(JSON.stringify(seen))
	quit()


func view_of(level: Node2D) -> SubViewport:
	var view := SubViewport.new()
	view.size = Vector2i(level.get_meta("pixels")[0], level.get_meta("pixels")[1])
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(level)
	root.add_child(view)
	for node: Node2D in level.find_children("*", "Node2D"):
		node.z_index = 0  # `render` has no hero and no camera.
		if node is Parallax2D:
			node.scroll_offset = Vector2.ZERO
	return view


func objects_of(level: Node2D) -> Dictionary:
	var objects := {}
	for node: Node in level.find_children("*"):
		if node.has_meta("id"):
			objects[node.get_meta("id")] = node.get_meta("properties", {})
	return objects


# Whether the middle of each cell lies inside a wall.
func solid_cells(level: Node2D) -> Array[int]:
	var cells: TileMapLayer = level.get_node("collision")
	var solid: Array[int] = []
	for y: int in level.get_meta("size")[1]:
		for x: int in level.get_meta("size")[0]:
			var query := PhysicsPointQueryParameters2D.new()
			# Godot joins walls and splits them anew, and a point on such a cut is in neither part.
			query.position = cells.to_global(cells.map_to_local(Vector2i(x, y))) + Vector2(0.731, 0.293)
			var hits := level.get_world_2d().direct_space_state.intersect_point(query)
			solid.append(int(hits.any(func(hit: Dictionary) -> bool: return hit.collider == cells)))
	return solid
