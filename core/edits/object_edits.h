#pragma once

#include "core/document/document.h"

namespace tilestride {

/// Each of these acts on the current level.

struct FoundObject {
    const MapObject* object = nullptr;
    LayerId layer;
    QPoint offset; ///< Of its layer and that layer's groups.
};

[[nodiscard]] FoundObject findObject(const Level& level, ObjectId id);
/// The object must exist.
[[nodiscard]] MapObject& editObject(EditState& state, ObjectId id);
/// Makes the chosen layer an object layer that can be edited: the topmost one if it is not, or else a new one.
Status chooseObjectLayer(EditState& state);
/// Adds it to the chosen object layer, and selects it alone.
ObjectId addObject(EditState& state, MapObject object);
/// The copies are selected.
void duplicateObjects(EditState& state, QPointF offset);
/// References to them are emptied.
void removeObjects(EditState& state);

/// Makes an object the model of a type, new or not, and an object of that type.
[[nodiscard]] Status defineObjectType(EditState& state, ObjectId from, const QString& name);
/// Its objects in all levels follow.
[[nodiscard]] Status renameObjectType(Project& project, const QString& from, const QString& to);
/// Its objects keep its name, and what they took from it becomes their own.
void removeObjectType(Project& project, const QString& name);

} // namespace tilestride
