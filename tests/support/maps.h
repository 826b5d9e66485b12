#pragma once

#include "core/document/document.h"
#include "tests/support/files.h"

namespace tilestride {

/// Adds a level of one layer, drawn as text: . floor, # wall, ~ hazard, - platform, H ladder, G goal, $ pickup, M mob,
/// N harmless mob, : patrol area, S start, and a, b, c plain tiles. A space is an empty cell.
LevelId addDrawnLevel(Project& project, const QString& name, const QStringList& rows,
                      Movement movement = Movement::Walk);
[[nodiscard]] Project drawnProject(const QStringList& rows, Movement movement = Movement::Walk);
/// A layer of the current level, by its tiles' symbols.
[[nodiscard]] QStringList drawingOf(const Document& document, int layer = 0);
[[nodiscard]] TileId tileOfSymbol(const Legend& legend, char symbol);
void addDoor(Project& project, LevelId level, Cell cell, LevelId to, std::optional<Cell> entry);
/// Random rows of these symbols. A symbol that is given more often is more common.
[[nodiscard]] QStringList randomRows(quint32 seed, QSize size, const QString& symbols);
/// A sheet of cells that all differ, each with a pattern that shows its flips.
[[nodiscard]] QImage patternedSheet(QSize cells, int side = 16);

} // namespace tilestride
