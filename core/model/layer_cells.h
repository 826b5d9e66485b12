#pragma once

#include "core/model/project.h"

/// Layers whose cells have a size of their own.
namespace tilestride {

/// How many such cells cover a level.
[[nodiscard]] QSize cellsToCover(const Level& level, QSize cellSize);
[[nodiscard]] Status checkCellSize(const Level& level, QSize cellSize);
/// A level's top left moves only by whole cells of each layer. This is the area with its own taken out to such a place.
[[nodiscard]] QRect inWholeLayerCells(const Level& level, const QRect& area);
[[nodiscard]] Status checkWholeLayerCells(const Level& level, QPoint way);

/// The cells of size `to` that overlap some of size `from`.
[[nodiscard]] QRect cellsOverlapping(const QRect& cells, QSize from, QSize to);
/// What a cell of another size holds of a grid: that at its middle, or else the first tile in it.
[[nodiscard]] CellContent sampleOf(const Grid& cells, QSize from, QSize to, Cell cell);
[[nodiscard]] Grid resampled(const Grid& cells, QSize from, QSize to, QSize size);

/// With every layer in the level's own cells, as play and most formats need them.
[[nodiscard]] Level withOneCellSize(Level level);
/// The project with that level made of one such layer alone.
[[nodiscard]] Project withLayerAsLevel(Project project, LevelId level, Layer layer);

} // namespace tilestride
