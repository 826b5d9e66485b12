#include "core/edits/tile_edits.h"

#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/edits/cell_edits.h"
#include "core/model/free_keys.h"

namespace tilestride {

Tile& editTile(Project& project, LegendId legend, TileId tile)
{
    return project.legends.edit(legend).tiles.edit(tile);
}

Result<std::vector<TileId>> addTiles(Project& project, LegendId legend, std::vector<Tile> tiles)
{
    const Legend before = project.legends[legend];
    if (before.tiles.size() + std::ssize(tiles) > limits::legendTiles)
        return fail("limit", fmt(Tr::tr("a legend holds at most %1 tiles"), limits::legendTiles));
    for (const KeyKind kind : keyKinds) {
        FreeKeys free(before, kind);
        const bool usual = before.tiles.empty() ? kind == KeyKind::Color : before.tiles.at(0).keys[kind].has_value();
        for (Tile& tile : tiles)
            if (tile.keys[kind] ? !free.claim(*tile.keys[kind]) : usual)
                tile.keys[kind] = free.next();
    }
    std::vector<TileId> ids;
    for (Tile& tile : tiles) {
        tile.unknown = false;
        ids.push_back(project.legends.edit(legend).tiles.add(std::move(tile)));
    }
    return ids;
}

Result<TileId> addTile(Project& project, LegendId legend, Tile tile)
{
    return addTiles(project, legend, {std::move(tile)}).map([](const std::vector<TileId>& ids) { return ids.front(); });
}

void moveTiles(Project& project, LegendId legend, const std::vector<TileId>& tiles, TileId before)
{
    const QSet<TileId> moved(tiles.begin(), tiles.end());
    std::vector<TileId> order = project.legends[legend].tiles.ids();
    const auto place = std::ranges::find(order, before);
    std::stable_partition(order.begin(), place, [&](TileId id) { return !moved.contains(id); });
    std::stable_partition(place, order.end(), [&](TileId id) { return moved.contains(id); });
    if (order != project.legends[legend].tiles.ids())
        project.legends.edit(legend).tiles.arrange(order);
}

QStringList tagsFromText(const QString& text)
{
    QStringList tags;
    for (const QString& word : text.split(u','))
        if (const QString tag = word.simplified(); !tag.isEmpty() && !tags.contains(tag, Qt::CaseInsensitive))
            tags << tag;
    return tags;
}

Status setTileKey(Project& project, LegendId legend, TileId tile, KeyKind kind, std::optional<Key> key)
{
    if (key && kind == KeyKind::Color)
        key = normalKey(static_cast<QRgb>(*key));
    if (const Tile* owner = key ? tileWithKey(project.legends[legend], kind, *key) : nullptr;
        owner && owner->id != tile)
        return fail("key-taken", fmt(Tr::tr("the %1 belongs to “%2”"), describeKey(kind, *key), owner->name));
    Tile& edited = editTile(project, legend, tile);
    const std::optional<Key> old = std::exchange(edited.keys[kind], key);
    if (old && key && edited.name == nameFromKey(kind, *old))
        edited.name = nameFromKey(kind, *key);
    return {};
}

void removeTile(EditState& state, LegendId legend, TileId tile, TileId replacement)
{
    replaceTile(state, legend, tile, replacement, Scope::Project);
    for (Stamp& stamp : state.project.stamps)
        for (StampPlane& plane : stamp.planes)
            if (plane.legend == legend)
                plane.cells.transform([&](CellContent cell) {
                    return cell.tile() == tile ? CellContent(replacement, cell.flips()) : cell;
                });
    Legend& edited = state.project.legends.edit(legend);
    edited.tiles.remove(tile);
    for (const TerrainSetId set : edited.terrainSets.ids())
        edited.terrainSets.edit(set) =
            withOtherTiles(edited.terrainSets[set], [tile](TileId each) { return each == tile ? TileId() : each; });
    // A legend that was copied has tiles with the same ids.
    if (!state.project.legends.findIf([tile](const Legend& other) { return other.tiles.find(tile) != nullptr; }))
        for (const RuleSetId set : state.project.ruleSets.ids())
            changeRuleTiles(state.project.ruleSets.edit(set),
                            [=](TileId each) { return each == tile ? replacement : each; });
    for (const Transition& before : Table<Transition>(edited.transitions)) {
        Transition& transition = edited.transitions.edit(before.id);
        for (auto* group : {&transition.tiles, &transition.against, &transition.joins})
            std::erase(*group, tile);
        if (transition.recipe && transition.recipe->from == tile)
            transition.recipe.reset();
        if (transition.under == tile)
            transition.under = replacement;
        // With its only neighbour gone, "against" would come to mean all other tiles.
        if (transition.against.empty() && !before.against.empty())
            transition.tiles.clear();
    }
}

std::vector<LevelUse> usesOfTile(const Project& project, LegendId legend, TileId tile)
{
    std::vector<LevelUse> found;
    for (const Level& level : project.levels) {
        TileUse total;
        for (const Layer* layer : tileLayers(level.layers)) {
            const TileUse use = layer->tiles()->legend == legend ? layer->tiles()->cells.uses().value(tile) : TileUse();
            total = {total.count + use.count, total.count > 0 ? total.first : use.first};
        }
        if (total.count > 0)
            found.push_back({level.id, total});
    }
    return found;
}

TileId nearestKnownTile(const Legend& legend, const Tile& unknown)
{
    const auto* kind = std::ranges::find_if(keyKinds, [&](KeyKind each) { return unknown.keys[each].has_value(); });
    TileId nearest;
    Key least = std::numeric_limits<Key>::max();
    for (const Tile& tile : legend.tiles) {
        if (kind == keyKinds.end() || tile.unknown || !tile.keys[*kind])
            continue;
        const Key a = *tile.keys[*kind];
        const Key b = *unknown.keys[*kind];
        const bool otherCase = *kind == KeyKind::Symbol &&
                               QChar::toLower(static_cast<char32_t>(a)) == QChar::toLower(static_cast<char32_t>(b));
        const Key distance = *kind == KeyKind::Color ? colorDistance(static_cast<QRgb>(a), static_cast<QRgb>(b))
                             : otherCase             ? 0
                                                     : qAbs(a - b);
        if (distance < least) {
            least = distance;
            nearest = tile.id;
        }
    }
    return nearest;
}

void acceptUnknownTile(Project& project, LegendId legend, TileId tile)
{
    Tile& edited = editTile(project, legend, tile);
    if (std::exchange(edited.unknown, false) && edited.looks == Looks())
        edited.looks.reset();
}

} // namespace tilestride
