# For each scene that scenes.json lists: writes its first frame, where its physics block, and its objects.
extends SceneTree


func _initialize() -> void:
	var wanted: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://scenes.json"))
	RenderingServer.set_default_clear_color(Color8(wanted.backdrop[0], wanted.backdrop[1], wanted.backdrop[2]))
	Engine.time_scale = 0
	for scene: String in wanted.scenes:
		await look_at_scene("res://" + scene)
	quit()


func look_at_scene(scene: String) -> void:
	var level: Node2D = load(scene).instantiate()
	var view := SubViewport.new()
	view.size = Vector2i(level.get_meta("pixels")[0], level.get_meta("pixels")[1])
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(level)
	root.add_child(view)
	var objects := {}
	for node: Node2D in level.find_children("*", "Node2D"):
		node.z_index = 0  # `render` has no hero and no camera.
		if node is Parallax2D:
			node.scroll_offset = Vector2.ZERO
		if node.has_meta("id"):
			objects[node.get_meta("id")] = node.get_meta("properties", {})
	for frame in 3:
		await physics_frame
		await RenderingServer.frame_post_draw
	FileAccess.open(scene + ".drawn", FileAccess.WRITE).store_buffer(view.get_texture().get_image().save_png_to_buffer())
	FileAccess.open(scene + ".seen", FileAccess.WRITE).store_string(JSON.stringify({"solid": solid_cells(level), "objects": objects}))
	view.free()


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
