#pragma once

#include "core/document/document.h"

namespace tilestride {

/// Each of these acts on the selected objects.

void moveObjects(EditState& state, QPointF pixels);
/// How far the next cell is in the direction of an arrow key.
[[nodiscard]] QPointF pixelsToNextCell(const Lattice& lattice, QPoint arrow);
/// Mirrors them about their common middle, by FlipHorizontal or FlipVertical.
void flipObjects(EditState& state, unsigned flip);

/// `side` is one of the left, right, top and bottom, or one of the two centres.
void alignObjects(EditState& state, Qt::AlignmentFlag side);
/// Leaves equal gaps between them. The first and the last stay.
void distributeObjects(EditState& state, Qt::Orientation along);

enum class Restacking { ToBottom, Lower, Raise, ToTop };

/// Raising and lowering pass the next object that overlaps. A layer that sorted its sprites by their height goes by its
/// order from then on; returns whether there was one.
bool restackObjects(EditState& state, Restacking how);

/// They keep their places and their ids. Without a layer, they get a new one.
[[nodiscard]] Status moveObjectsToLayer(EditState& state, LayerId layer);

} // namespace tilestride
