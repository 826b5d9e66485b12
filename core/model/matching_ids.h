#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Gives levels that were read afresh from maps, which hold no ids, those of the levels that they replace.
class IdMatcher {
public:
    IdMatcher(Project& project, const QSet<LevelId>& replaced);

    /// The level's own id, and those of the layers, legends, tiles, transitions and rules that are still there. Its
    /// legends are in the project, and only fresh levels use them.
    void takeOverIds(Level& fresh, const Level& old);
    /// For a fresh level that replaces none, but may share legends with those that do.
    void followLegends(Level& fresh) const;

private:
    struct Match {
        LegendId legend;
        QHash<TileId, TileId> tiles;
    };

    void takeOverRuleIds(Level& fresh, const Level& old);

    Project& m_project;
    QSet<RuleSetId> m_takenRules;
    QHash<RuleSetId, std::pair<RuleSetId, QHash<RuleGroupId, RuleGroupId>>> m_matchedRules; ///< By the fresh set.
    QSet<LegendId> m_taken;
    QHash<LegendId, Match> m_matched; ///< By the fresh legend.
};

/// Gives the objects and doors of a level the ids of those in another version of it that are most like them.
void takeOverPlacedIds(Level& fresh, const Level& other);

/// A map's file numbers its objects and doors in its own way, so those that were made here come back from it with other
/// ids. Gives them those ids in the project that was saved, and in the one that has been edited since.
void takeOverNumbers(const Project& read, Project& saved, Project& edited);

} // namespace tilestride
