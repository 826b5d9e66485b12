#include "core/edits/rule_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/model/record_copier.h"
#include "core/resolve/plain_layers.h"

namespace tilestride {

namespace {

void dropSpritesLeftOver(Project& project, const Project& before)
{
    const QSet<SpriteId> left = spritesInUse(before) - spritesInUse(project);
    project.sprites.removeIf([&](const Sprite& sprite) { return left.contains(sprite.id); });
}

QRectF boundsOfChoice(const RuleChoice& choice)
{
    QPolygonF places;
    for (const RulePart& part : choice)
        places << part.at;
    return places.boundingRect();
}

void placeAboutPivot(RuleChoice& choice, QPointF pivot)
{
    const QRectF bounds = boundsOfChoice(choice);
    for (RulePart& part : choice)
        part.at -= bounds.topLeft() + QPointF(pivot.x() * bounds.width(), pivot.y() * bounds.height());
}

const Layer* sourceOfRules(const Project& project, const Level& level, const RuleLayer& rules)
{
    const Layer* source = layerNamed(level.layers, rules.nameHere(project.ruleSets[rules.rules].source));
    return source && source->tiles() ? source : nullptr;
}

/// Once every level calls a layer by the same other name, the rules do too.
void settleLayerNames(Project& project, RuleSetId set)
{
    std::optional<QMap<QString, QString>> agreed;
    for (const Level& level : project.levels)
        for (const Layer* layer : ruleLayers(level.layers)) {
            if (layer->rules()->rules != set)
                continue;
            if (agreed && agreed != layer->rules()->layerNames)
                return;
            agreed = layer->rules()->layerNames;
        }
    if (!agreed || agreed->isEmpty())
        return;
    changeLayerNames(project.ruleSets.edit(set), [&](const QString& name) { return agreed->value(name, name); });
    for (const Level& level : Table<Level>(project.levels))
        for (const Layer* layer : ruleLayers(level.layers))
            if (layer->rules()->rules == set)
                findLayer(project.levels.edit(level.id).layers, layer->id)->rules()->layerNames.clear();
}

} // namespace

const PatternRule* findRule(const Project& project, RuleSetId set, RuleId rule)
{
    return project.ruleSets.find(set) ? project.ruleSets[set].rules.find(rule) : nullptr;
}

PatternRule& editRule(Project& project, RuleSetId set, RuleId rule)
{
    return project.ruleSets.edit(set).rules.edit(rule);
}

QString nameInRules(const RuleLayer& layer, const QString& nameHere)
{
    return layer.layerNames.key(nameHere, nameHere);
}

Result<RuleSetId> addRuleLayer(EditState& state, const QString& name)
{
    const RuleSetId set = state.project.ruleSets.add({.source = findLayer(editLevel(state).layers, state.layer)->name});
    return insertLayer(state, {.id = LayerId::make(), .name = name, .content = RuleLayer{set}}).map([set] {
        return set;
    });
}

RuleGroupId addRuleGroup(RuleSet& set, const QString& name)
{
    QStringList names;
    for (const RuleGroup& group : set.groups)
        names << group.name;
    return set.groups.add({.name = uniqueName(name, names)});
}

Result<RuleId> addRule(RuleSet& set, PatternRule rule, RuleId after)
{
    if (set.rules.size() >= limits::rules)
        return fail("limit", fmt(tr("a layer has at most %1 rules"), limits::rules));
    rule.id = {};
    rule.salt = 1;
    QSet<int> taken;
    for (const PatternRule& other : set.rules)
        taken.insert(other.salt);
    // A rule's mirror images use the three numbers after its own.
    while (taken.contains(rule.salt))
        rule.salt += 4;
    const RuleId added = set.rules.add(std::move(rule));
    std::vector<RuleId> order = set.rules.ids();
    if (const int position = set.rules.positionOf(after); position >= 0)
        std::rotate(order.begin() + position + 1, order.end() - 1, order.end());
    set.rules.arrange(order);
    return added;
}

void removeRule(Project& project, RuleSetId set, RuleId rule)
{
    const Project before = project;
    project.ruleSets.edit(set).rules.remove(rule);
    dropSpritesLeftOver(project, before);
}

void removeRuleGroup(Project& project, RuleSetId set, RuleGroupId group)
{
    const Project before = project;
    project.ruleSets.edit(set).rules.removeIf([group](const PatternRule& rule) { return rule.group == group; });
    project.ruleSets.edit(set).groups.remove(group);
    dropSpritesLeftOver(project, before);
}

void moveRule(RuleSet& set, RuleId rule, int places)
{
    std::vector<RuleId> order;
    for (const PatternRule* each : rulesInOrder(set))
        order.push_back(each->id);
    const auto position = std::ranges::find(order, rule) - order.begin();
    const auto other = position + places;
    const int group = set.groups.positionOf(set.rules[rule].group) + places;
    if (other >= 0 && other < std::ssize(order) && set.rules[order[other]].group == set.rules[rule].group)
        std::swap(order[position], order[other]);
    else if (group >= 0 && group < set.groups.size())
        set.rules.edit(rule).group = set.groups.at(group).id;
    else
        return;
    set.rules.arrange(order);
}

void moveRuleGroup(RuleSet& set, RuleGroupId group, int places)
{
    std::vector<RuleGroupId> order = set.groups.ids();
    const int position = set.groups.positionOf(group);
    std::swap(order[position], order[std::clamp(position + places, 0, set.groups.size() - 1)]);
    set.groups.arrange(order);
}

void togglePatternTest(PatternRule& rule, const PatternTest& test)
{
    const bool isThere = std::ranges::count(rule.pattern, test) > 0;
    std::erase_if(rule.pattern,
                  [&](const PatternTest& each) { return each.at == test.at && each.layer == test.layer; });
    if (!isThere)
        rule.pattern.push_back(test);
}

void assignChoice(Project& project, const ArtSlot& slot, const std::vector<Sprite>& sprites, int columns)
{
    if (!findRule(project, slot.ruleSet, slot.rule))
        return;
    const Project before = project;
    const QPointF pivot = stampPivotOf(*findRule(project, slot.ruleSet, slot.rule));
    std::vector<RuleChoice> made;
    for (int position = 0; const Sprite& sprite : sprites) {
        if (made.empty() || columns == 0)
            made.emplace_back();
        const Cell at = columns == 0 ? Cell() : Cell(position % columns, position / columns);
        if (std::max(at.x(), at.y()) <= limits::ruleStampReach)
            made.back().push_back({spriteLike(project, sprite), at});
        ++position;
    }
    for (RuleChoice& choice : made)
        placeAboutPivot(choice, pivot);
    std::vector<RuleChoice>& choices = editRule(project, slot.ruleSet, slot.rule).choices;
    choices.insert(slot.pick < std::ssize(choices) ? choices.erase(choices.begin() + slot.pick) : choices.end(),
                   made.begin(), made.end());
    choices.resize(std::min<std::size_t>(choices.size(), limits::ruleChoices));
    dropSpritesLeftOver(project, before);
}

void replaceSpriteOfChoice(Project& project, const ArtSlot& slot, const Sprite& sprite)
{
    if (sprite.frames.empty() || !spriteIn(project, slot))
        return assignChoice(project, slot, sprite.frames.empty() ? std::vector<Sprite>() : std::vector{sprite}, 1);
    const Project before = project;
    const SpriteId made = spriteLike(project, sprite);
    editRule(project, slot.ruleSet, slot.rule).choices[slot.pick].front().sprite = made;
    dropSpritesLeftOver(project, before);
}

void setStampPivot(PatternRule& rule, QPointF pivot)
{
    for (RuleChoice& choice : rule.choices)
        placeAboutPivot(choice, pivot);
}

QPointF stampPivotOf(const PatternRule& rule)
{
    QPointF pivot;
    for (const RuleChoice& choice : rule.choices) {
        const QRectF bounds = boundsOfChoice(choice);
        pivot = {bounds.width() > 0 ? -bounds.left() / bounds.width() : pivot.x(),
                 bounds.height() > 0 ? -bounds.top() / bounds.height() : pivot.y()};
    }
    return {std::clamp(pivot.x(), 0.0, 1.0), std::clamp(pivot.y(), 0.0, 1.0)};
}

std::vector<LevelId> levelsThatCouldShare(const EditState& state, LayerId layer)
{
    const Level& own = state.project.levels[state.level];
    const RuleLayer& rules = *findLayer(own.layers, layer)->rules();
    const Layer* source = sourceOfRules(state.project, own, rules);
    std::vector<LevelId> levels;
    for (const Level& other : source ? state.project.levels : Table<Level>()) {
        const Layer* like = sourceOfRules(state.project, other, rules);
        int count = 0;
        forEachLayer(other.layers, [&](const Layer&) { ++count; });
        if (like && like->tiles()->legend == source->tiles()->legend && count < limits::layers &&
            std::ranges::none_of(ruleLayers(other.layers),
                                 [&](const Layer* each) { return each->rules()->rules == rules.rules; }))
            levels.push_back(other.id);
    }
    return levels;
}

void shareRuleLayer(EditState& state, LayerId layer)
{
    const Level own = state.project.levels[state.level];
    const auto [siblings, position] = placeOfLayer(own.layers, layer);
    Layer copy = siblings->at(position);
    for (const LevelId id : levelsThatCouldShare(state, layer)) {
        const Level& other = state.project.levels[id];
        const Layer* below = position > 0 ? layerNamed(other.layers, siblings->at(position - 1).name) : nullptr;
        const LayerId source = sourceOfRules(state.project, other, *copy.rules())->id;
        EditState there{state.project, id, below ? below->id : source};
        copy.id = LayerId::make();
        if (insertLayer(there, copy))
            state.project = there.project;
    }
}

Result<QString> applyRulesOnce(EditState& state, LayerId layer)
{
    const bool keepsOrder = applyRules(state.project, state.level, layer);
    const Layers& layers = state.project.levels[state.level].layers;
    int count = 0;
    forEachLayer(layers, [&](const Layer&) { ++count; });
    if (count > limits::layers)
        return fail("limit", fmt(tr("a level has at most %1 layers"), limits::layers));
    if (state.project.legends[findLayer(layers, layer)->tiles()->legend].tiles.size() > limits::legendTiles)
        return fail("limit", fmt(tr("that would take more than %1 different tiles; give the rules less jitter"),
                                 limits::legendTiles));
    state.layer = layer;
    state.otherLayer = {};
    state.selection = {};
    dropUnusedLegends(state.project);
    return keepsOrder ? QString() : tr("So many sprites overlap that some have changed their order.");
}

void followRenameInRules(EditState& state, const QString& former, const QString& name)
{
    std::set<RuleSetId> sets;
    for (Layer* layer : ruleLayers(editLevel(state).layers)) {
        RuleLayer& rules = *layer->rules();
        for (const QString& read : layersReadBy(state.project.ruleSets[rules.rules])) {
            if (rules.nameHere(read).compare(former, Qt::CaseInsensitive) != 0)
                continue;
            rules.layerNames[read] = name;
            if (read == name)
                rules.layerNames.remove(read);
            sets.insert(rules.rules);
        }
    }
    for (const RuleSetId set : sets)
        settleLayerNames(state.project, set);
}

} // namespace tilestride
