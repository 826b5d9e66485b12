#pragma once

#include "core/model/level.h"
#include <QRegion>

namespace tilestride {

struct PrefabLayer {
    QString name;
    LegendId legend;
    LooseCells cells;

    bool operator==(const PrefabLayer&) const = default;
};

/// An object together with the name of its layer.
struct LayerObject {
    QString layer;
    MapObject object;

    bool operator==(const LayerObject&) const = default;
};

/// A named piece of several layers. All its places count from an origin, which stays put when it grows.
struct Prefab {
    PrefabId id;
    QString name;
    EditionId edition; ///< New with each change of what follows.
    Tiling tiling;
    QSize tileSize{32, 32};
    std::vector<PrefabLayer> layers; ///< Bottom first.
    /// From the middle of the origin's cell. A reference that names no level is to one of these.
    std::vector<LayerObject> objects;
    std::vector<Door> doors; ///< An area's top left is a way in axial coordinates.

    bool operator==(const Prefab&) const = default;
};

/// The cells that a copy has placed, and those of its objects and doors.
[[nodiscard]] QRegion cellsOfCopy(const Level& level, const PrefabCopy& copy);

/// The bounds of the cells that it has placed, and of its origin. This is far quicker.
[[nodiscard]] QRect frameOfCopy(const Level& level, const PrefabCopy& copy);
/// The topmost one that has a cell, an object or a door there.
[[nodiscard]] CopyId copyAt(const Level& level, Cell cell);

} // namespace tilestride
