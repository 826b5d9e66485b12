#pragma once

#include "core/edits/clip.h"

namespace tilestride {

/// Key, Locked door, Switch and the others, as the tiles of a project's only legend.
[[nodiscard]] const Project& readyPieces();

/// Whether each one that is placed should be an object, with words or contents of its own. A map of keys holds none.
[[nodiscard]] bool isPlacedAsObject(const Tile& piece, const Level& level);
/// Adds the object type of the piece's name, unless there is one.
void addPieceType(EditState& state, const Tile& piece);

/// Where a piece goes: over the ground, and under the blocks if they may be pushed onto it.
[[nodiscard]] LayerId layerForPiece(const EditState& state, const Tile& piece);
/// The piece as a tile of the chosen layer's legend. If that lacks it, it exists only in the clip, until painted.
[[nodiscard]] Clip clipOfPiece(const EditState& state, LegendId legend, const Tile& piece);

} // namespace tilestride
