#pragma once

#include "core/proofs/itinerary.h"

namespace tilestride {

/// A top-down level as regions: cells among which the hero walks freely once he may enter one. That is plain floor, or
/// a stretch of one lock that stays, such as water that needs fins. Every other cell stands alone.
class Regions {
public:
    struct Region {
        Point first;
        bool isPlain = true;
        std::vector<Port> ports; ///< The steps out of it. Of those with the same effect, one.

        bool operator==(const Region&) const = default;
    };
    struct Run {
        int left = 0;
        int end = 0;
        int region = none;
    };

    explicit Regions(const CompiledLevel& level);

    /// `none` for a cell that stands alone.
    [[nodiscard]] int regionAt(Point cell) const;
    [[nodiscard]] const Region& operator[](int region) const { return m_regions[region]; }
    [[nodiscard]] int count() const { return static_cast<int>(m_regions.size()); }
    [[nodiscard]] std::span<const Run> runsOfRow(int y) const;
    /// Whether anything in the level can kill him.
    [[nodiscard]] bool isDeadly() const { return m_deadly; }

private:
    /// Visits the numbers of each run of the row above, and of the last row's, that share a side.
    template <typename Visit>
    void forEachTouching(const Tiling& tiling, int y, const Visit& visit) const;
    void findRuns(const CompiledLevel& level);
    void findPorts(const CompiledLevel& level);

    std::vector<Run> m_runs;
    std::vector<std::size_t> m_firstRuns{0}; ///< By row, and one past the last.
    std::vector<Region> m_regions;
    bool m_deadly = false;
};

} // namespace tilestride
