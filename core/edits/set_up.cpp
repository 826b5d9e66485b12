#include "core/edits/set_up.h"

#include "core/edits/set_up_guess.h"
#include "core/edits/set_up_names.h"
#include "core/edits/tile_edits.h"

#include "core/resolve/level_view.h"

namespace tilestride {
namespace {

/// Of `levels`. A layer stands for all that have its name.
std::vector<KeyMeaning> keysInUse(const LevelView& view, const std::vector<LevelId>& levels)
{
    std::vector<KeyMeaning> layers;
    std::vector<KeyMeaning> tiles;
    QHash<std::pair<LegendId, TileId>, std::size_t> positions;
    for (const Layer& layer : view.layers()) {
        const LegendId legend = layer.tiles()->legend;
        KeyMeaning& whole =
            layers.emplace_back(KeyMeaning{layer.id, legend, {}, 0, layer.solid ? Passage::Blocked : Passage::Unset});
        QHash<TileId, qint64> counts;
        for (const LevelId level : levels)
            if (const Layer* like =
                    level == view.level().id ? &layer : tileLayerNamed(view.project().levels[level].layers, layer.name);
                like && like->tiles()->legend == legend)
                for (const auto uses = like->tiles()->cells.uses(); const auto& [tile, use] : uses.asKeyValueRange())
                    counts[tile] += use.count;
        for (const Tile& tile : view.project().legends[legend].tiles) {
            if (!counts.contains(tile.id))
                continue;
            if (!positions.contains({legend, tile.id})) {
                positions[{legend, tile.id}] = tiles.size();
                tiles.push_back({layer.id, legend, tile.id, 0, tile.passage, tile.role});
            }
            tiles[positions[{legend, tile.id}]].count += counts[tile.id];
            whole.count += counts[tile.id];
        }
    }
    std::ranges::stable_sort(tiles, std::greater(), &KeyMeaning::count);
    std::erase_if(layers, [&](const KeyMeaning& layer) { return layer.count == 0 || view.layerCount() == 1; });
    tiles.insert(tiles.begin(), layers.begin(), layers.end());
    return tiles;
}

std::vector<TypeMeaning> meaningsOfTypes(const Project& project)
{
    QHash<QString, qint64> counts;
    for (const Level& level : project.levels)
        forEachLayer(level.layers, [&](const Layer& layer) {
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                ++counts[object.type];
        });
    std::vector<TypeMeaning> types;
    for (const auto& [model, color, duty, field] : project.objectTypes)
        types.push_back({model.type, counts.value(model.type), model.role, model.mechanics.solid, duty, field});
    return types;
}

void applyMeaningsOfTypes(Project& project, const std::vector<TypeMeaning>& meanings)
{
    for (ObjectType& type : project.objectTypes)
        if (const auto meaning = std::ranges::find(meanings, type.model.type, &TypeMeaning::type);
            meaning != meanings.end())
            std::tie(type.model.role, type.model.mechanics.solid, type.duty, type.dutyField) =
                std::tie(meaning->role, meaning->solid, meaning->duty, meaning->field);
}

void makeSolid(Project& project, const std::vector<LevelId>& levels, const QString& name, bool solid)
{
    for (const LevelId id : levels)
        if (const Layer* layer = tileLayerNamed(project.levels[id].layers, name); layer && layer->solid != solid)
            findLayer(project.levels.edit(id).layers, LayerId(layer->id))->solid = solid;
}

/// In a platformer, the lowest floor near the left.
Cell likelyStart(const LevelView& view)
{
    const QSize size = view.level().size;
    for (int x = std::min(1, size.width() - 1); view.isSideOn() && x < size.width(); ++x)
        for (int y = size.height() - 2; y >= 0; --y)
            if (view.passageAt({x, y}) == Passage::Unset && view.isSolid({x, y + 1}))
                return {x, y};
    return view.playStart();
}

} // namespace

QStringList fieldsForDuty(const ObjectType& type, Duty duty)
{
    using enum PropertyType;
    static const std::map<Duty, std::vector<PropertyType>> suitable{
        {Duty::Gives, {Choice, Text, Integer, Color, Boolean}},
        {Duty::Locks, {Choice, Text, Integer, Color, Boolean, Object}},
        {Duty::Opens, {Object}},
        {Duty::Leads, {Object, Text, Choice}}};
    QStringList names;
    for (const Property& field : type.model.properties)
        if (suitable.contains(duty) && std::ranges::count(suitable.at(duty), field.type) > 0)
            names << field.name;
    return names;
}

SetUp proposeSetUp(const Project& project, LevelId level)
{
    const LevelView view(project, level);
    const bool isTogether = isSetUpTogether(project, level);
    SetUp setUp{keysInUse(view, isTogether ? project.levels.ids() : std::vector{level}), view.level().settings.movement,
                view.level().settings.start, meaningsOfTypes(project)};
    if (needsSetUp(project, level))
        isTogether ? guessFromNames(view, setUp) : guessMeanings(view, setUp);
    return setUp;
}

void applySetUp(EditState& state, const SetUp& setUp)
{
    Project& project = state.project;
    const bool isTogether = isSetUpTogether(project, state.level);
    const Movement former = project.levels[state.level].settings.movement;
    const bool isFirstTime = needsSetUp(project, state.level);
    std::vector<LevelId> levels;
    for (const Level& level : project.levels)
        if (level.id == state.level || (isTogether && level.settings.movement == former) ||
            (legendsOf(level) == legendsOf(project.levels[state.level]) && needsSetUp(project, level.id)))
            levels.push_back(level.id);
    for (const KeyMeaning& key : setUp.keys) {
        // Another program may have changed the file while the user was choosing.
        if (!findLayer(project.levels[state.level].layers, key.layer) ||
            (key.tile && !(project.legends.find(key.legend) && project.legends[key.legend].tiles.find(key.tile))))
            continue;
        if (!key.tile) {
            Layer& layer = *findLayer(project.levels.edit(state.level).layers, key.layer);
            if (std::exchange(layer.solid, key.passage == Passage::Blocked) != (key.passage == Passage::Blocked) &&
                isTogether)
                makeSolid(project, levels, QString(layer.name), layer.solid);
        } else if (const Tile& tile = project.legends[key.legend].tiles[key.tile];
                   tile.passage != key.passage || tile.role != key.role) {
            Tile& changed = editTile(project, key.legend, key.tile);
            changed.passage = key.passage;
            changed.role = key.role;
        }
    }
    applyMeaningsOfTypes(project, setUp.types);
    project.levels.edit(state.level).settings.start = setUp.start;
    for (const LevelId id : levels)
        project.levels.edit(id).settings.movement = setUp.movement;
    const auto hasStart = [&](LevelId id) { return LevelView(project, id).start().has_value(); };
    if (const auto marked = std::ranges::find_if(levels, hasStart); isTogether && isFirstTime && marked != levels.end())
        project.startLevel = hasStart(state.level) ? state.level : *marked;
    // He comes into the levels of a joined world over their edges.
    for (const LevelId id : levels)
        if (const LevelView view(project, id);
            !view.start() && (!isTogether || id == project.startLevel || !view.level().settings.place))
            project.levels.edit(id).settings.start = likelyStart(view);
}

} // namespace tilestride
