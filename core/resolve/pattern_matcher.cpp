#include "core/resolve/pattern_matcher.h"

namespace tilestride {

int layerReadAs(const LevelView& view, const RuleLayer& layer, const QString& name)
{
    const Layer* found = name.isEmpty() ? nullptr : layerNamed(view.layers(), layer.nameHere(name));
    return found ? static_cast<int>(found - view.layers().data()) : -1;
}

PatternMatcher::PatternMatcher(const LevelView& view, const RuleLayer& layer,
                               const std::vector<const PatternRule*>& rules)
{
    for (const QString& name : layersReadBy(view.project().ruleSets[layer.rules])) {
        const int position = layerReadAs(view, layer, name);
        m_sources.push_back({name, position, position < 0 ? Table<Tile>() : view.legend(position).tiles});
    }
    for (int source = 0; source < sourceCount(); ++source)
        sortIntoKinds(source, rules);
}

int PatternMatcher::sourceOf(const PatternTest& test) const
{
    return test.layer.isEmpty()
               ? 0
               : static_cast<int>(std::ranges::find(m_sources, test.layer, &Source::name) - m_sources.begin());
}

void PatternMatcher::sortIntoKinds(int source, const std::vector<const PatternRule*>& rules)
{
    std::set<std::vector<TileId>> groups;
    std::set<QString> tags;
    for (const PatternRule* rule : rules) {
        if (rule->outsideTile)
            groups.insert({rule->outsideTile});
        for (const PatternTest& test : rule->pattern) {
            if (sourceOf(test) == source) {
                groups.insert(test.tiles);
                tags.insert(test.tag.toCaseFolded());
            }
        }
    }
    Source& read = m_sources[source];
    QHash<TileId, QString> likenesses;
    for (int number = 0; const std::vector<TileId>& group : groups) {
        for (const TileId tile : group)
            likenesses[tile] += toText(number) + u' ';
        ++number;
    }
    read.members.resize(2);
    QHash<QString, int> kinds;
    for (const Tile& tile : read.tiles) {
        QString likeness = likenesses.value(tile.id);
        for (const QString& tag : tile.tags)
            likeness += tags.contains(tag.toCaseFolded()) ? u'\n' + tag : QString();
        if (likeness.isEmpty())
            continue;
        if (!kinds.contains(likeness)) {
            kinds[likeness] = static_cast<int>(read.members.size());
            read.members.push_back(&tile);
        }
        read.kinds[tile.id] = kinds[likeness];
    }
}

PatternMatcher::Tests PatternMatcher::testsOf(const PatternRule& rule)
{
    Tests tests;
    for (const PatternTest& test : rule.pattern) {
        const Source& read = m_sources[sourceOf(test)];
        std::string accepts;
        for (const Tile* member : read.members)
            accepts +=
                static_cast<char>((member ? test.asksFor(*member) : test.anything && !accepts.empty()) != test.negated);
        const int outsideKind =
            rule.outside == RuleOutside::Tile && sourceOf(test) == 0 ? read.kinds.value(rule.outsideTile, 1) : 0;
        accepts += rule.outside == RuleOutside::Nearest
                       ? accepts
                       : std::string(accepts.size(), rule.outside == RuleOutside::Fails ? '\0' : accepts[outsideKind]);
        tests.push_back({sourceOf(test), test.at, m_tables.insert(accepts).first->data()});
    }
    std::ranges::stable_sort(tests, {}, [](const Test& test) { return test.at.manhattanLength(); });
    return tests;
}

bool PatternMatcher::suits(const LevelView& view, const RuleLayer& layer) const
{
    return std::ranges::all_of(m_sources, [&](const Source& source) {
        return layerReadAs(view, layer, source.name) == source.layer &&
               (source.layer < 0 || view.legend(source.layer).tiles == source.tiles);
    });
}

int PatternMatcher::kindAt(const LevelView& view, const BeyondEdges* beyond, int source, Cell cell) const
{
    const Source& read = m_sources[source];
    if (read.layer < 0)
        return 0;
    const TileLayer& tiles = *view.layers()[read.layer].tiles();
    const auto kindOf = [&](TileId tile) { return tile ? read.kinds.value(tile, 1) : 0; };
    if (tiles.cells.bounds().contains(cell))
        return kindOf(tiles.cells.at(cell).tile());
    if (const std::optional<TileId> neighbours =
            beyond && !tiles.cellSize ? beyond->tileAt(view, read.layer, cell) : std::nullopt)
        return kindOf(*neighbours);
    return kindOf(tiles.cells.at(nearestIn(tiles.cells.bounds(), cell)).tile()) + static_cast<int>(read.members.size());
}

} // namespace tilestride
