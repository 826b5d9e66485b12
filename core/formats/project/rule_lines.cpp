#include "core/formats/project/rule_lines.h"

#include "core/formats/json/rule_records.h"
#include "core/formats/project/record_lines.h"

namespace tilestride {

void appendRuleSet(QString& text, const RuleSet& set, const References& references)
{
    Record head;
    writeRuleSet(head.add("id", set.id.text()), set);
    appendLine(text, "ruleset", head);
    for (const RuleGroup& group : set.groups) {
        Record record;
        writeRuleGroup(record.add("id", group.id.text()), group);
        appendLine(text, "rulegroup", record);
    }
    for (const PatternRule& rule : set.rules) {
        Record record;
        writeRule(record.add("id", rule.id.text()).add("group", rule.group.text()), rule, references,
                  [](const QString&, TileId tile) { return tile.text(); });
        appendLine(text, "rule", record);
    }
}

bool readRuleLine(QStringView keyword, Fields& fields, Project& project, const FindSprite& findSprite)
{
    Table<RuleSet>& sets = project.ruleSets;
    if (keyword == u"ruleset") {
        RuleSet set = readRuleSet(fields);
        set.id = readNewId(fields, sets);
        sets.add(std::move(set));
        return true;
    }
    if (sets.empty() || (keyword != u"rulegroup" && keyword != u"rule"))
        return false;
    RuleSet& set = sets.edit(sets.at(sets.size() - 1).id);
    if (keyword == u"rulegroup") {
        RuleGroup group = readRuleGroup(fields);
        group.id = readNewId(fields, set.groups);
        set.groups.add(std::move(group));
        return true;
    }
    PatternRule rule =
        readRule(fields, findSprite, [](const QString&, const QString& id) { return TileId::fromText(id); });
    rule.id = readNewId(fields, set.rules);
    rule.group = readReference(fields, "group", set.groups);
    addReadRule(set, std::move(rule), fields);
    return true;
}

void writeRuleLayerLine(Record& record, const RuleLayer& layer)
{
    writeRuleLayer(record.add("ruleset", layer.rules.text()), layer);
    QJsonArray groups;
    for (const RuleGroupId group : layer.groupsOn)
        groups.append(group.text());
    QJsonObject names;
    for (const auto& [name, here] : layer.layerNames.asKeyValueRange())
        names[name] = here;
    record.add("groupsOn", groups).addIf(!names.isEmpty(), "layerNames", names);
}

RuleLayer readRuleLayerLine(Fields& fields, Project& project)
{
    RuleLayer layer = readRuleLayer(fields);
    layer.rules = RuleSetId::fromText(fields.text("ruleset"));
    if (!project.ruleSets.find(layer.rules)) {
        layer.rules = project.ruleSets.add({layer.rules, defaultLayerName(0)});
        warn(fields.log().warnings,
             {"rules-missing",
              fmt(Tr::tr("the project no longer has the rules of the layer “%1”"), fields.text("name")),
              fields.log().file, fields.log().line});
    }
    for (const auto& group : fields.list("groupsOn"))
        layer.groupsOn.insert(RuleGroupId::fromText(group.toString()));
    Fields names = fields.object("layerNames");
    for (const QString& name : names.keys())
        layer.layerNames[name] = names.text(name);
    return layer;
}

} // namespace tilestride
