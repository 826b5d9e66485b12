# Holds Up in the example for ten seconds, and prints the hero's level and cell.
extends SceneTree


func _initialize() -> void:
	var game: Node2D = load("res://game.tscn").instantiate()
	root.add_child(game)
	Input.action_press("ui_up")
	for frame in 600:
		await physics_frame
	var cell: Vector2i = game.level.get_node("collision").local_to_map(game.hero.position)
	print("%s %d,%d" % [game.level.get_meta("name"), cell.x, cell.y])
	quit()
