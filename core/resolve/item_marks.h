#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Something in a level that has to do with an item. Touching cells of one tile are one.
struct ItemMark {
    LevelId level;
    QRect cells;
    bool provides = false; ///< It gives, toggles or is a plate. Otherwise it needs.
    LegendId legend;
    TileId tile;
    ObjectId object;
    DoorId door;

    bool operator==(const ItemMark&) const = default;
};

/// Those that give, need, toggle or press any of the items, up to a few hundred in each level.
[[nodiscard]] std::vector<ItemMark> marksOfItems(const Project& project, const QStringList& items);

} // namespace tilestride
