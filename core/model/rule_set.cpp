#include "core/model/rule_set.h"

#include "core/base/text.h"

namespace tilestride {

bool PatternTest::asksFor(const Tile& tile) const
{
    return anything || std::ranges::count(tiles, tile.id) > 0 ||
           (!tag.isEmpty() && tile.tags.contains(tag, Qt::CaseInsensitive));
}

std::vector<const PatternRule*> rulesInOrder(const RuleSet& set)
{
    std::vector<const PatternRule*> rules;
    for (const PatternRule& rule : set.rules)
        rules.push_back(&rule);
    std::ranges::stable_sort(rules, {}, [&](const PatternRule* rule) { return set.groups.positionOf(rule->group); });
    return rules;
}

QStringList layersReadBy(const RuleSet& set)
{
    QStringList names{set.source};
    const auto add = [&](const QString& name) {
        if (!name.isEmpty() && !names.contains(name))
            names << name;
    };
    add(set.blockedBy);
    for (const PatternRule& rule : set.rules)
        for (const PatternTest& test : rule.pattern)
            add(test.layer);
    return names;
}

QString titleOfRule(const RuleSet& set, const PatternRule& rule)
{
    if (!rule.name.isEmpty())
        return rule.name;
    int number = 0;
    for (int position = 0; position <= set.rules.positionOf(rule.id); ++position)
        number += set.rules.at(position).group == rule.group ? 1 : 0;
    return fmt(Tr::tr("Rule %1"), number);
}

void changeRules(RuleSet& set, const std::function<void(PatternRule&)>& change)
{
    for (const PatternRule& before : Table<PatternRule>(set.rules)) {
        PatternRule rule = before;
        change(rule);
        if (rule != before)
            set.rules.edit(before.id) = std::move(rule);
    }
}

void changeRuleTiles(RuleSet& set, const std::function<TileId(TileId)>& other)
{
    changeRules(set, [&](PatternRule& rule) {
        rule.outsideTile = rule.outsideTile ? other(rule.outsideTile) : TileId();
        for (PatternTest& test : rule.pattern)
            for (const TileId tile : std::exchange(test.tiles, {}))
                if (const TileId now = other(tile); now && std::ranges::count(test.tiles, now) == 0)
                    test.tiles.push_back(now);
    });
}

void changeLayerNames(RuleSet& set, const std::function<QString(const QString&)>& other)
{
    const auto change = [&](QString& name) { name = name.isEmpty() ? name : other(name); };
    change(set.source);
    change(set.blockedBy);
    changeRules(set, [&](PatternRule& rule) {
        for (PatternTest& test : rule.pattern)
            change(test.layer);
    });
}

} // namespace tilestride
