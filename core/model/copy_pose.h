#pragma once

#include "core/model/prefab.h"

namespace tilestride {

/// Takes the parts of a prefab to where one copy has them in its level, and back.
class CopyPose {
public:
    CopyPose(const Level& level, const PrefabCopy& copy, QSize prefabTileSize);

    [[nodiscard]] Cell cellOf(Point way) const;
    [[nodiscard]] Point wayTo(Cell cell) const;
    /// The same in both directions.
    [[nodiscard]] CellContent flipped(CellContent content) const;

    /// Objects are counted in the level's pixels, and not in their layers'. Both leave references alone.
    [[nodiscard]] MapObject inLevel(MapObject part) const;
    [[nodiscard]] MapObject inPrefab(MapObject object) const;
    [[nodiscard]] QRect inLevel(const QRect& doorOfPrefab) const;
    [[nodiscard]] QRect inPrefab(const QRect& door) const;

    /// The bounds of all that the prefab has.
    [[nodiscard]] QRect frameOf(const Prefab& prefab) const;

private:
    Lattice m_lattice;
    Cell m_origin;
    unsigned m_flips;
    QSizeF m_scale;
};

} // namespace tilestride
