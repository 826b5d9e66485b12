#pragma once

#include "core/playtests/suite.h"
#include "core/render/projection.h"

#include <QPainter>

namespace tilestride {

/// Where players went and died.
class HeatMap {
public:
    struct Counts {
        int visits = 0;
        int deaths = 0;

        bool operator==(const Counts&) const = default;
    };

    HeatMap() = default;
    /// A fall out of a level counts in the cell at which he left it.
    HeatMap(const Project& project, const std::vector<ReplayTest>& tests);

    [[nodiscard]] Counts at(LevelId level, Cell cell) const { return m_levels.value(level).value(cell); }
    /// Cells go from blue to yellow with their visits, and deaths are red discs with their number.
    void paint(QPainter& painter, const Projection& projection, LevelId level, const QRect& cells) const;

private:
    QHash<LevelId, QHash<Cell, Counts>> m_levels;
    int m_mostVisits = 0;
};

} // namespace tilestride
