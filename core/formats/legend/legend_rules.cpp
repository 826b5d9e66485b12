#include "core/formats/legend/legend_rules.h"

#include "core/base/limits.h"

namespace tilestride {

LooseRuleLayer readLegendRules(Fields fields, Project& project, const Level& level, const FindSprite& findSprite)
{
    Layer layer{.id = LayerId::make(), .name = fields.text("name", "rules")};
    fields.setSubject(fmt(Tr::tr("rule layer “%1”"), layer.name));
    RuleLayer content = readRuleLayer(fields);
    RuleSet set = readRuleSet(fields);
    QHash<std::pair<const Layer*, QString>, TileId> tiles;
    for (const Layer& each : level.layers)
        for (const Tile& tile : project.legends[each.tiles()->legend].tiles)
            tiles.insert({&each, tile.name}, tiles.value({&each, tile.name}, tile.id));
    const auto findTile = [&](const QString& on, const QString& name) {
        return tiles.value({tileLayerNamed(level.layers, on.isEmpty() ? set.source : on), name});
    };
    for (const auto& item : fields.list("groups")) {
        Fields group(item, fields.subject() + ", " + fmt(Tr::tr("group “%1”"), item[u"name"].toString()), fields.log());
        const RuleGroupId id = set.groups.add(readRuleGroup(group));
        if (group.flag("on"))
            content.groupsOn.insert(id);
        for (int number = 0; const auto& each : group.list("rules")) {
            Fields record(each, group.subject() + ", " + fmt(Tr::tr("rule %1"), ++number), fields.log());
            PatternRule rule = readRule(record, findSprite, findTile);
            rule.group = id;
            rule.salt = record.has("salt") ? rule.salt : set.rules.size() + 1;
            addReadRule(set, std::move(rule), record);
            record.warnOfOthers();
        }
        group.warnOfOthers();
    }
    content.rules = project.ruleSets.add(set);
    layer.content = content;
    readLayerStyle(fields, layer);
    const Layer* source = tileLayerNamed(level.layers, set.source);
    const int above =
        fields.integer("above", static_cast<int>(source ? source - level.layers.data() + 1 : std::ssize(level.layers)),
                       0, limits::layers);
    fields.warnOfOthers();
    return {layer, above};
}

QString legendRulesText(const LooseRuleLayer& loose, RuleSet set, const References& references,
                        const NameTileOn& nameTile)
{
    const RuleLayer& content = *loose.layer.rules();
    changeLayerNames(set, [&](const QString& name) { return content.nameHere(name); });
    QHash<RuleGroupId, QStringList> rules;
    for (const PatternRule& rule : set.rules) {
        Record record;
        writeRule(record, rule, references,
                  [&](const QString& on, TileId tile) { return nameTile(on.isEmpty() ? set.source : on, tile); });
        rules[rule.group] << record.text();
    }
    QStringList groups;
    for (const RuleGroup& group : set.groups) {
        Record record;
        writeRuleGroup(record, group);
        groups << record.addIf(content.groupsOn.contains(group.id), "on", true)
                      .addJson("rules", jsonBlock(rules[group.id], 3))
                      .text();
    }
    Record record;
    writeRuleSet(record.add("name", loose.layer.name).add("above", loose.above), set);
    writeLayerStyle(record, loose.layer);
    writeRuleLayer(record, content);
    return record.addJson("groups", jsonBlock(groups, 2)).text();
}

} // namespace tilestride
