#pragma once

#include "core/document/document.h"

namespace tilestride {

/// Copies of prefabs. Those that take none act on the selected one. A copy is kept within its level, unless that grows.

/// Puts the prefab's middle on a cell, and selects the new copy.
[[nodiscard]] Status placeCopy(EditState& state, PrefabId prefab, Cell middle, unsigned flips = 0);
/// `way` is in axial coordinates.
[[nodiscard]] Status moveCopy(EditState& state, QPoint way);
/// In its place, by FlipHorizontal or FlipVertical.
[[nodiscard]] Status flipCopy(EditState& state, unsigned flip);
/// Its cells, objects and doors stay, as plain ones.
void unlinkCopy(EditState& state);
/// What was under it shows again.
[[nodiscard]] Status removeCopy(EditState& state);
/// Takes back all that was changed in it alone.
[[nodiscard]] Status revertCopy(EditState& state);

/// Brings every copy of a prefab, in all levels, up to what it is now. `former` is what it was.
void updateCopies(Project& project, const Prefab& former);

/// The project with one more level, its start level, which holds just the prefab.
[[nodiscard]] Project withPrefabAlone(Project project, PrefabId prefab);

} // namespace tilestride
