#pragma once

#include "core/formats/cut/cutter.h"
#include "core/formats/godot/scene_file.h"

namespace tilestride::godot {

/// How Godot lays out a level's cells.
struct CellLayout {
    enum Shape { Square, Isometric, HalfOffsetSquare, Hexagon };
    enum Order { Stacked, StackedOffset, DiamondDown = 5 };

    explicit CellLayout(const Lattice& lattice);

    Shape shape = Square;
    Order order = Stacked;
    bool byColumns = false;
    QSize tileSize;
    QPointF position; ///< Of a layer, for its cells to lie where the level's do.
};

/// Gives the reference to it.
[[nodiscard]] QString addTileSet(SceneFile& scene, Cutter& cutter, const CutTiles::Sheet& sheet, const QString& folder);
/// A TileMapLayer's `tile_map_data`.
[[nodiscard]] QString cellData(const CutCells& cells, const CutTiles::Sheet& sheet);

} // namespace tilestride::godot
