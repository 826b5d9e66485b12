#pragma once

#include "core/formats/ldtk/job.h"

namespace tilestride::ldtk {

enum class SlotKind { IntGrid, Tiles, AutoLayer, Entities };
inline constexpr std::array slotKindNames{"IntGrid", "Tiles", "AutoLayer", "Entities"};

struct LayerUse {
    const Level* level = nullptr;
    Layer layer; ///< With its groups' settings folded in.
    int part = 0;
};

/// One layer definition, which every level has in LDtk, and the layers of our levels that are written to it.
struct Slot {
    SlotKind kind = SlotKind::Tiles;
    QString name;
    int grid = 0;
    int uid = 0;
    Json definition; ///< Null if it is new.
    std::map<int, std::vector<LayerUse>>
        uses;                   ///< By their level's position, with any rules first and then from the bottom.
    bool isArtOfValues = false; ///< It draws what the slot below it has as values.

    [[nodiscard]] std::vector<const LayerUse*> allUses() const;
    [[nodiscard]] const LayerUse* rulesIn(int level) const;
};

/// Bottom first. A layer goes to the definition of its name, or else to the one that it was read from.
[[nodiscard]] std::vector<Slot> slotsOf(Job& job);
/// The slot that has the tile layer which a level's rules call so. Null if there is none.
[[nodiscard]] const Slot* slotReadAs(const std::vector<Slot>& all, const Job& job, const LayerUse& rules,
                                     const QString& name);
[[nodiscard]] bool hasMeaning(const Tile& tile);

} // namespace tilestride::ldtk
