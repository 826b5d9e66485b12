#pragma once

#include "core/model/rule_set.h"
#include "core/resolve/beyond_edges.h"
#include <set>

namespace tilestride {

/// The position among a view's tile layers of the one that rules call so, or -1.
[[nodiscard]] int layerReadAs(const LevelView& view, const RuleLayer& layer, const QString& name);

/// Patterns, made ready to be tried on many cells. Tiles that no pattern tells apart are of one *kind*, and each test
/// is a table by kinds.
class PatternMatcher {
public:
    struct Test {
        int source = 0;
        QPoint at;
        const char* accepts = nullptr;
    };
    using Tests = std::vector<Test>;

    PatternMatcher(const LevelView& view, const RuleLayer& layer, const std::vector<const PatternRule*>& rules);

    /// As the rule has them, with those of its middle first. They last as long as this does.
    [[nodiscard]] Tests testsOf(const PatternRule& rule);
    [[nodiscard]] int sourceCount() const { return static_cast<int>(m_sources.size()); }
    /// Of the first source. Empty cells are of kind 0.
    [[nodiscard]] int kindCount() const { return static_cast<int>(m_sources.front().members.size()); }
    /// Whether the view has the same tiles on layers in the same places.
    [[nodiscard]] bool suits(const LevelView& view, const RuleLayer& layer) const;
    /// `beyond` may be null. A cell where no level lies is of the nearest one's kind, plus the number of kinds.
    [[nodiscard]] int kindAt(const LevelView& view, const BeyondEdges* beyond, int source, Cell cell) const;

private:
    struct Source {
        QString name;
        int layer = -1;
        Table<Tile> tiles;
        QHash<TileId, int> kinds;         ///< Any other tile is of kind 1.
        std::vector<const Tile*> members; ///< One for each kind. Null for the first two.
    };

    [[nodiscard]] int sourceOf(const PatternTest& test) const;
    void sortIntoKinds(int source, const std::vector<const PatternRule*>& rules);

    std::vector<Source> m_sources;
    std::set<std::string> m_tables;
};

} // namespace tilestride
