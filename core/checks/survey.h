#pragma once

#include "core/play/game.h"
#include "core/proofs/proof.h"

#include <QRegion>

namespace tilestride {

/// Cells that touch and belong together, such as those of one door. The first is the first in reading order.
using Patch = std::vector<Cell>;

[[nodiscard]] std::vector<Patch> patchesOf(const Tiling& tiling, std::vector<Cell> cells,
                                           const std::function<bool(Cell, Cell)>& belong = {});

enum class Access { Reached, Unreachable, Undecided };

struct LevelSurvey {
    std::vector<Patch> doors;
    bool isLedTo = false;   ///< By a door or an edge.
    int proof = none;       ///< The one in which he gets into it.
    bool isSearched = true; ///< No search for its jumps was cut short.
    std::vector<Cell> traps;
};

/// What the rules about reachability share: the proofs, and the world with every lock open.
class Survey {
public:
    /// The cache saves the work on the levels that earlier surveys have had.
    Survey(const Compiled& compiled, const SearchLimits& limits, const std::shared_ptr<SearchCache>& earlier = {});
    Survey(const Project& project, const SearchLimits& limits) : Survey(compileProject(project), limits) {}
    Q_DISABLE_COPY_MOVE(Survey)

    [[nodiscard]] const Project& project() const { return game.project(); }
    /// To any of the cells, from the real start. In a level that he never gets into, from any start or entry of it.
    [[nodiscard]] Access accessTo(int level, const Patch& cells) const;
    [[nodiscard]] QRegion reachIn(LevelId level) const;
    /// Whether a level is proved by itself: it has a finish, and nothing leads to it.
    [[nodiscard]] bool isPuzzle(int level) const;
    /// The first goal outside the puzzles, or the start of the first level with a finish. Nothing, if there is neither.
    /// A goal that he would fly over counts last, and not in a game that is flown from its start.
    [[nodiscard]] std::optional<Spot> firstGoal() const;

    const std::shared_ptr<SearchCache> cache;
    Game game;
    SearchGround ground;
    mutable ZoneGraph open;
    std::vector<LevelSurvey> levels;
    std::vector<Proof> proofs; ///< From where the game starts, and then one for each puzzle.

private:
    void exploreEntries();

    Reach m_fromAnyEntry;
};

/// The cells of a level that are in a reach.
[[nodiscard]] QRegion regionOf(const World& world, const Reach& reach, int level);

} // namespace tilestride
