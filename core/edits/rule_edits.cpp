#include "core/edits/rule_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/model/layer_cells.h"
#include "core/model/record_copier.h"
#include "core/resolve/plain_layers.h"
#include <span>

namespace tilestride {

namespace {

/// A rule's mirror images use the three numbers after its own.
constexpr int saltsOfRule = 4;

auto tooManyRules()
{
    return fail("limit", fmt(Tr::tr("a layer has at most %1 rules"), limits::rules));
}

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

/// That of the first level which shows a rule set.
Lattice latticeOfRules(const Project& project, RuleSetId set)
{
    for (const Level& level : project.levels)
        for (const Layer* layer : ruleLayers(level.layers))
            if (layer->rules()->rules == set)
                return level.lattice();
    return {};
}

const Layer* sourceOfRules(const Project& project, const Level& level, const RuleLayer& rules)
{
    return tileLayerNamed(level.layers, rules.nameHere(project.ruleSets[rules.rules].source));
}

/// Gives the current level a layer like one of `model`, with no cells, above the nearest that both have below it.
Status insertEmptyLike(EditState& state, const Level& model, LayerId layer)
{
    const Level level = state.project.levels[state.level];
    const auto [siblings, position] = placeOfLayer(model.layers, layer);
    Layer copy = siblings->at(position);
    copy.id = LayerId::make();
    copy.foreign = {};
    if (TileLayer* tiles = copy.tiles())
        tiles->cells = Grid(tiles->cellSize ? cellsToCover(level, *tiles->cellSize) : level.size);
    state.otherLayer = {};
    for (const Layer& lower : std::span(*siblings).first(position))
        if (const Layer* like = layerNamed(level.layers, lower.name)) {
            state.layer = like->tiles() ? like->id : state.layer;
            state.otherLayer = like->tiles() ? LayerId() : like->id;
        }
    return insertLayer(state, copy);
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
    const Layers& layers = state.project.levels[state.level].layers;
    const QString source = findLayer(layers, state.layer)->name;
    if (tileLayerNamed(layers, source)->id != state.layer)
        return fail("name-taken",
                    fmt(Tr::tr("two layers are named “%1”; rename one, so that rules can tell them apart"), source));
    const RuleSetId set = state.project.ruleSets.add({.source = source});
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

Status addFirstRules(RuleSet& set, std::vector<PatternRule> rules)
{
    if (std::ssize(rules) > limits::rules)
        return tooManyRules();
    for (PatternRule& rule : rules) {
        rule.salt = set.rules.size() * saltsOfRule + 1;
        set.rules.add(std::move(rule));
    }
    return {};
}

Result<RuleId> addRule(RuleSet& set, PatternRule rule, RuleId after)
{
    if (set.rules.size() >= limits::rules)
        return tooManyRules();
    rule.id = {};
    const RuleId added = set.rules.add(std::move(rule));
    // Rules that are added on two branches must not roll alike.
    constexpr quint64 salts = 1'000'000;
    set.rules.edit(added).salt = static_cast<int>(added.value % salts) * saltsOfRule + 1;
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
    const Lattice lattice = latticeOfRules(project, slot.ruleSet);
    std::vector<RuleChoice> made;
    for (int position = 0; const Sprite& sprite : sprites) {
        if (made.empty() || columns == 0)
            made.emplace_back();
        const Cell at = lattice.wayBetween({}, columns == 0 ? Cell() : Cell(position % columns, position / columns));
        if (std::max(std::abs(at.x()), std::abs(at.y())) <= limits::ruleStampReach)
            made.back().push_back({spriteLike(project, sprite), at});
        ++position;
    }
    // On shifted lines, the block's first cell is not the corner of its bounds.
    for (RuleChoice& choice : pivot.isNull() ? std::span<RuleChoice>() : made)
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
    const RuleLayer rules = *findLayer(own.layers, layer)->rules();
    for (const LevelId id : levelsThatCouldShare(state, layer)) {
        EditState there{state.project, id, sourceOfRules(state.project, state.project.levels[id], rules)->id};
        bool fits = true;
        for (const QString& read : layersReadBy(state.project.ruleSets[rules.rules]))
            if (const Layer* needed = tileLayerNamed(own.layers, rules.nameHere(read));
                needed && !layerNamed(there.project.levels[id].layers, needed->name))
                fits = fits && insertEmptyLike(there, own, needed->id);
        if (fits && insertEmptyLike(there, own, layer))
            state.project = there.project;
    }
}

Result<QString> applyRulesOnce(EditState& state, LayerId layer)
{
    const bool keepsOrder = applyRules(state.project, state.level, layer);
    TILESTRIDE_CHECK(checkPlainLayers(state.project.levels[state.level]));
    state.layer = layer;
    state.otherLayer = {};
    state.selection = {};
    dropUnusedLegends(state.project);
    return keepsOrder ? QString() : Tr::tr("So many sprites overlap that some have changed their order.");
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

void keepRulesWithin(Project& project, Layers& copies, QStringList taken)
{
    for (Layer* layer : tileLayers(copies)) {
        const QString former = layer->name;
        for (Layer* reader : ruleLayers(copies)) {
            RuleLayer& rules = *reader->rules();
            for (const QString& read : layersReadBy(project.ruleSets[rules.rules])) {
                if (rules.nameHere(read).compare(former, Qt::CaseInsensitive) != 0)
                    continue;
                if (layer->name == former)
                    taken << (layer->name = uniqueName(former, taken));
                rules.layerNames[read] = layer->name;
            }
        }
    }
}

} // namespace tilestride
