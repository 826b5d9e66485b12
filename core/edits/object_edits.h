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
/// References to them stay, for pasting to take up.
void cutObjects(EditState& state);

/// Its name, or else its type, its words or its shape.
[[nodiscard]] QString titleOfObject(const MapObject& object);
/// Alone, and chooses its layer.
void selectObject(EditState& state, ObjectId id);

} // namespace tilestride
