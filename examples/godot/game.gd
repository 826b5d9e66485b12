# A top-down game on the scenes in the folder "levels": walls, doors and animated tiles. Arrows walk.
# `godot --path . -- Inn.tscn 3 4` starts in a level, on a cell.
extends Node2D

const FIRST_SCENE := "Town.tscn"
const SPEED := 160.0

var level: Node2D
var last_door: Area2D
@onready var hero: CharacterBody2D = $Hero


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	enter(arguments[0].get_file() if arguments else FIRST_SCENE)
	if arguments.size() == 3:
		var cells: TileMapLayer = level.get_node("collision")
		hero.position = cells.to_global(cells.map_to_local(Vector2i(int(arguments[1]), int(arguments[2]))))
	last_door = door_under_hero()


func enter(scene: String, arrival: Variant = null) -> void:
	var next: Node2D = load("res://levels/" + scene).instantiate()
	add_child(next)
	# Among what is sorted by depth, he walks behind trees.
	hero.reparent(next.get_node("Sorted") if next.has_node("Sorted") else next)
	hero.position = arrival if arrival != null else next.get_node("Markers/Start").position
	if level:
		level.free()
	level = next
	last_door = door_under_hero()  # A door that he arrives on waits until he has left it.


func door_under_hero() -> Area2D:
	for door: Area2D in get_tree().get_nodes_in_group("doors"):
		for shape: CollisionPolygon2D in door.get_children():
			if Geometry2D.is_point_in_polygon(door.to_local(hero.global_position), shape.polygon):
				return door
	return null


func _physics_process(_delta: float) -> void:
	hero.velocity = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * SPEED
	hero.move_and_slide()
	var door := door_under_hero()
	if door and door != last_door and door.has_meta("scene"):
		enter(door.get_meta("scene"), door.get_meta("arrival") if door.has_meta("arrival") else null)
	else:
		last_door = door
