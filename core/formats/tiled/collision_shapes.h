#pragma once

#include "core/model/mechanics.h"

#include <QJsonArray>
#include <QTransform>

namespace tilestride::tiled {

struct CollisionShape {
    Mechanics mechanics;    ///< Its slope or its boxes. With neither, the whole cell blocks.
    bool isRounded = false; ///< They are not just what was drawn.
};

/// From the objects of a tile's collision editor. `toCell` maps the tile's pixels to shares of its cell.
[[nodiscard]] CollisionShape collisionShapeOf(const QJsonArray& objects, const QTransform& toCell);

/// Its boxes, and its slope as steps.
[[nodiscard]] QList<QRectF> boxesOf(const Mechanics& mechanics);

} // namespace tilestride::tiled
