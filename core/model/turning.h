#pragma once

#include "core/model/level.h"

#include <QTransform>

namespace tilestride {

enum class Turn { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

[[nodiscard]] unsigned turnedFlips(unsigned flips, Turn turn, const Tiling& tiling);
/// What a turn does to axial coordinates.
[[nodiscard]] QTransform axialTurn(Turn turn, const Tiling& tiling);
/// About its position. `onScreen` is what the turn does to the level's pixels.
void turnInPlace(MapObject& object, Turn turn, const Tiling& tiling, const QTransform& onScreen);

/// These mirror as seen on the screen, by FlipHorizontal, FlipVertical or both.
[[nodiscard]] QPoint mirroredWay(QPoint axial, unsigned flips, const Tiling& tiling);
[[nodiscard]] CellContent mirrored(CellContent content, unsigned flips);
/// About a point of its layer.
[[nodiscard]] MapObject mirrored(MapObject object, unsigned flips, const Lattice& lattice, QPointF about);

} // namespace tilestride
