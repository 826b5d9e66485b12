#pragma once

#include "core/edits/clip.h"

namespace tilestride {

enum class Turn { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

/// As seen on the screen of a level with this tiling. Squares turn by 90°, and hexagons by 60°. Diamonds turn by 90° on
/// the ground, and their pictures stay upright.
[[nodiscard]] Clip turned(Clip clip, Turn turn, const Tiling& tiling = {});

/// These mirror as seen on the screen, by FlipHorizontal, FlipVertical or both.
[[nodiscard]] QPoint mirroredWay(QPoint axial, unsigned flips, const Tiling& tiling);
[[nodiscard]] CellContent mirrored(CellContent content, unsigned flips);
/// About a point of its layer.
[[nodiscard]] MapObject mirrored(MapObject object, unsigned flips, const Lattice& lattice, QPointF about);

} // namespace tilestride
