#pragma once

#include "core/document/document.h"

namespace tilestride {

/// Makes a prefab of what is shown in the selection, which becomes its first copy. On each layer, the ground is the
/// tile that most of the cells around the selection hold. The copy counts as standing on it.
[[nodiscard]] Result<PrefabId> makePrefab(EditState& state, const QString& name, bool leavesOutGround = true);
[[nodiscard]] Status renamePrefab(Project& project, PrefabId prefab, const QString& name);
/// Its copies stay, as plain cells.
void removePrefab(Project& project, PrefabId prefab);
[[nodiscard]] QStringList prefabNames(const Project& project);
[[nodiscard]] qint64 countCopies(const Project& project, PrefabId prefab);

} // namespace tilestride
