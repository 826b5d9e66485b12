#pragma once

#include "core/document/document.h"
#include "core/edits/clip.h"

namespace tilestride {

/// What is done to a selection on all layers is done to its objects and doors too. An object is in it if its centre is,
/// and a door if all its cells are. Objects on hidden layers stay, and those on locked layers can only be copied.

/// The cells of every visible layer, with the objects and doors.
[[nodiscard]] Clip captureEverything(const EditState& state, const QRegion& region);
void removeThings(EditState& state, const QRegion& region);
/// Arrivals and the start go along too. What would leave the level stays. `way` is in axial coordinates.
void moveThings(EditState& state, const QRegion& region, QPoint way);

enum class Taking { Copy, Remove, Move };

/// Sentences about what lies in a region and does not go along. Empty if there is nothing.
[[nodiscard]] QString whatStaysBehind(const EditState& state, const QRegion& region, Taking taking, QPoint way = {});

/// Places those things of a clip that fall into a region, where the clip repeats from `anchor`. With one `seed`, no
/// copy is placed twice.
void placeThings(EditState& state, const Clip& clip, const QRegion& region, Cell anchor, quint64 seed);

/// The selected objects alone.
[[nodiscard]] Clip captureObjects(const EditState& state);
/// Places a clip's objects about a cell, or else where they came from, and selects them. Those of one layer go on the
/// chosen object layer.
[[nodiscard]] Status pasteObjects(EditState& state, const Clip& clip, std::optional<Cell> about);

} // namespace tilestride
