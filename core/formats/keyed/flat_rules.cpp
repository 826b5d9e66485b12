#include "core/formats/keyed/flat_rules.h"

namespace tilestride {

void joinPatterns(Project& project, const std::vector<LooseRuleLayer>& ruleLayers, TileId original, TileId added)
{
    for (const LooseRuleLayer& each : ruleLayers)
        changeRules(project.ruleSets.edit(each.layer.rules()->rules), [&](PatternRule& rule) {
            for (PatternTest& test : rule.pattern)
                if (std::ranges::count(test.tiles, original) > 0 && std::ranges::count(test.tiles, added) == 0)
                    test.tiles.push_back(added);
        });
}

void flattenRules(Project& project, std::vector<LooseRuleLayer>& ruleLayers, const Project& before,
                  const Layers& layers, std::map<std::vector<TileId>, TileId> stacks)
{
    for (const Tile& tile : before.legends[layers.front().tiles()->legend].tiles) {
        std::vector<TileId> alone(layers.size());
        alone.front() = tile.id;
        stacks[alone] = tile.id;
    }
    for (LooseRuleLayer& each : ruleLayers) {
        RuleLayer& content = *each.layer.rules();
        RuleSet set = project.ruleSets[content.rules];
        const auto flattened = [&](const PatternTest& test) {
            PatternTest flat{.at = test.at, .negated = test.negated};
            const Layer* read = layerNamed(layers, content.nameHere(test.layer.isEmpty() ? set.source : test.layer));
            for (const auto& [stack, id] : read ? stacks : decltype(stacks)())
                if (const Tile* tile = before.legends[read->tiles()->legend].tiles.find(stack[read - layers.data()]);
                    tile && test.asksFor(*tile))
                    flat.tiles.push_back(id);
            return flat;
        };
        changeRules(set, [&](PatternRule& rule) {
            if (!set.blockedBy.isEmpty())
                rule.pattern.push_back({.layer = set.blockedBy, .anything = true, .negated = true});
            std::ranges::transform(rule.pattern, rule.pattern.begin(), flattened);
        });
        set.id = {};
        set.source = layers.front().name;
        set.blockedBy.clear();
        content.layerNames.clear();
        content.rules = project.ruleSets.add(std::move(set));
    }
}

} // namespace tilestride
