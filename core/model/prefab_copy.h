#pragma once

#include "core/base/geometry.h"
#include "core/model/cell_content.h"
#include "core/model/ids.h"

#include <QMap>

namespace tilestride {

/// Cells that need not fill a block, by their way from an origin in axial coordinates.
using LooseCells = QMap<Point, CellContent>;

/// What a copy has put on one layer.
struct CopiedLayer {
    LayerId layer;
    LooseCells placed; ///< A cell that now holds something else has been changed in this copy alone.
    LooseCells under;  ///< What they cover, where that is anything.

    bool operator==(const CopiedLayer&) const = default;
};

/// A prefab's link to plain cells, objects and doors of a level. Nothing but editing looks at it.
struct PrefabCopy {
    CopyId id;
    PrefabId prefab;
    EditionId edition; ///< Of the prefab that it shows. A merge can bring a later one.
    Cell cell;         ///< Where the prefab's origin is.
    unsigned flips = 0;
    QMap<QString, CopiedLayer> layers; ///< By the names that the prefab has for them.
    QMap<ObjectId, ObjectId> objects;  ///< The level's, by the prefab's. One that the level lacks was deleted here.
    QMap<DoorId, DoorId> doors;

    bool operator==(const PrefabCopy&) const = default;
};

} // namespace tilestride
