#pragma once

#include "core/document/document.h"

namespace tilestride {

/// Gives some copies of the current level the objects and doors that their prefab has now. What differs from `former`
/// in one copy, such as where its door leads, stays. Where that is not the copy's edition, its members keep what they
/// say and do, and take the prefab's places and looks.
void updateMembers(EditState& state, const std::vector<CopyId>& copies, const Prefab& former);
/// Takes along the objects and doors of a copy that has been moved or flipped, and the arrivals in it.
void moveMembers(EditState& state, const PrefabCopy& before, const PrefabCopy& after);
void removeMembers(EditState& state, const PrefabCopy& copy);

/// An object of the level as the copy's prefab would have it. Nothing, if the level lacks it.
[[nodiscard]] std::optional<LayerObject> asPartOfPrefab(const Level& level, ObjectId id, const PrefabCopy& copy,
                                                        QSize prefabTileSize);
/// Makes a part's references to other parts ones to the copy's members.
void referWithinLevel(MapObject& part, LevelId level, const PrefabCopy& copy);

} // namespace tilestride
