#pragma once

#include "widgets/editor/editor.h"

#include <QIcon>

namespace tilestride {

/// Each is a square picture, of so many logical pixels a side.
[[nodiscard]] QIcon iconOfSprite(Editor& editor, SpriteId sprite, int side);
/// Its sprite, or else its shape in its colour.
[[nodiscard]] QIcon iconOfObject(Editor& editor, const MapObject& object, int side);
[[nodiscard]] QIcon iconOfPrefab(Editor& editor, PrefabId prefab, int side);
[[nodiscard]] QIcon iconOfStamp(Editor& editor, const Stamp& stamp, int side);
[[nodiscard]] QIcon iconOfLevel(Editor& editor, LevelId level, QSize size);

} // namespace tilestride
