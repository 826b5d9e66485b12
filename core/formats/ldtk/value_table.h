#pragma once

#include "core/formats/ldtk/slots.h"

namespace tilestride::ldtk {

/// The values of an IntGrid: a number for each tile of its layers' legends, and a group for each first tag.
class ValueTable {
public:
    ValueTable(Job& job, const Slot& slot);

    [[nodiscard]] int numberOf(LegendId legend, TileId tile) const { return m_numbers.value({legend, tile}); }
    /// For rules, which know no legend. A tile that is gone gets a number that no cell has.
    [[nodiscard]] int numberOf(TileId tile) const;
    /// The entry of a pattern that asks for the same tiles, if there is one.
    [[nodiscard]] std::optional<int> entryFor(const PatternTest& test) const;
    /// "intGridValues" and their groups.
    [[nodiscard]] Json::Members members() const;
    [[nodiscard]] const std::vector<std::pair<int, Tile>>& values() const { return m_values; }

private:
    void addLegend(Job& job, const Slot& slot, LegendId legend, const QSet<TileId>& used);
    [[nodiscard]] int groupOf(const Tile& tile) const;

    Json m_definition;
    std::vector<std::pair<int, Tile>> m_values;
    QHash<std::pair<LegendId, TileId>, int> m_numbers;
    QHash<TileId, int> m_numbersInAnyLegend;
    QHash<QString, int> m_groups; ///< By tag, in one letter case.
    Json::List m_groupRecords;
};

} // namespace tilestride::ldtk
