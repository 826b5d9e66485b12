#pragma once

#include "core/checks/exploration.h"
#include <QRegion>

namespace tilestride {

/// Cells that touch and belong together, such as those of one door. The first is the first in reading order.
using Patch = std::vector<Cell>;

[[nodiscard]] std::vector<Patch> patchesOf(std::vector<Cell> cells, const std::function<bool(Cell, Cell)>& belong = {});

/// A cell on which the hero starts or arrives, and where he can go from there.
struct Entry {
    Place place;
    std::shared_ptr<const Exploration> reach;
    std::vector<int> onward; ///< The entries that its doors lead to.
};

struct LevelSurvey {
    std::vector<Patch> doors;
    std::vector<int> entries;
};

/// What the rules about reachability share: every level explored from each of its starts and entries.
struct Survey {
    Survey(const Project& project, const SearchLimits& limits);

    [[nodiscard]] const Project& project() const { return game.project(); }
    /// From any start or entry of the level.
    [[nodiscard]] bool reaches(LevelId level, const Patch& cells) const;
    [[nodiscard]] bool isComplete(LevelId level) const;
    [[nodiscard]] QRegion reachIn(LevelId level) const;
    [[nodiscard]] int entryAt(const Place& place) const;
    /// The entries that chains of doors lead to, with the one given. It ends at the first that is `enough`.
    [[nodiscard]] std::vector<int> chainFrom(int entry, const std::function<bool(const Entry&)>& enough = {}) const;

    Game game;
    std::vector<Entry> entries; ///< The first is where the game starts.
    QHash<LevelId, LevelSurvey> levels;
};

} // namespace tilestride
