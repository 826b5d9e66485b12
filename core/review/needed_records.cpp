#include "core/review/needed_records.h"

#include "core/review/table_taking.h"

namespace tilestride {

namespace {

template <typename Record>
void bringLacking(Table<Record>& table, const Table<Record>& source, QSet<typename Table<Record>::Key> wanted)
{
    wanted.removeIf([&](auto id) { return table.find(id) != nullptr; });
    if (!wanted.isEmpty())
        takeRecords(table, source, wanted);
}

/// Those that its transitions and terrain sets name.
QSet<TileId> tilesNamedIn(const Legend& legend)
{
    QSet<TileId> tiles;
    for (const Transition& transition : legend.transitions) {
        for (const auto* group : {&transition.tiles, &transition.against, &transition.joins})
            tiles.unite({group->begin(), group->end()});
        tiles << transition.under << (transition.recipe ? transition.recipe->from : TileId());
    }
    for (const TerrainSet& set : legend.terrainSets) {
        tiles.unite({set.tiles.keyBegin(), set.tiles.keyEnd()});
        for (const Terrain& terrain : set.terrains)
            tiles << terrain.icon;
    }
    return tiles;
}

} // namespace

QSet<SheetId> sheetsInUse(const Project& project)
{
    QSet<SheetId> sheets;
    for (const Sprite& sprite : project.sprites)
        for (const Frame& frame : sprite.frames)
            sheets << frame.sheet;
    for (const Level& level : project.levels)
        forEachLayer(level.layers,
                     [&](const Layer& layer) { sheets << (layer.image() ? layer.image()->sheet : SheetId()); });
    return sheets;
}

void bringNeededRecords(Project& project, const Project& source)
{
    QSet<PrefabId> prefabs;
    QSet<RuleSetId> rules;
    QHash<LegendId, QSet<TileId>> tiles;
    for (const Level& level : project.levels) {
        for (const PrefabCopy& copy : level.copies)
            prefabs << copy.prefab;
        for (const Layer* layer : ruleLayers(level.layers))
            rules << layer->rules()->rules;
        for (const Layer* layer : tileLayers(level.layers)) {
            const LegendId id = layer->tiles()->legend;
            const Legend* own = project.legends.find(id);
            const Legend* other = source.legends.find(id);
            const bool mayLack =
                own && other && other->tiles.findIf([&](const Tile& tile) { return !own->tiles.find(tile.id); });
            const QList<TileId> used = mayLack ? layer->tiles()->cells.uses().keys() : QList<TileId>();
            tiles[id].unite({used.begin(), used.end()});
        }
    }
    bringLacking(project.prefabs, source.prefabs, prefabs);
    bringLacking(project.ruleSets, source.ruleSets, rules);
    for (const Prefab& prefab : project.prefabs)
        for (const PrefabLayer& layer : prefab.layers)
            for (QSet<TileId>& used = tiles[layer.legend]; const CellContent cell : layer.cells)
                used << cell.tile();
    for (const Stamp& stamp : std::as_const(project.stamps))
        for (const StampPlane& plane : stamp.planes)
            for (QSet<TileId>& used = tiles[plane.legend]; const TileId tile : plane.cells.uses().keys())
                used << tile;
    bringLacking(project.legends, source.legends, {tiles.keyBegin(), tiles.keyEnd()});
    QSet<TileId> inRules;
    for (RuleSet set : project.ruleSets)
        changeRuleTiles(set, [&](TileId tile) { return *inRules.insert(tile); });
    for (const Legend& other : source.legends) {
        const Legend* own = project.legends.find(other.id);
        Table<Tile> completed = own ? own->tiles : Table<Tile>();
        if (own)
            bringLacking(completed, other.tiles, tiles.value(other.id) + tilesNamedIn(*own) + inRules);
        if (own && completed.size() != own->tiles.size())
            project.legends.edit(other.id).tiles = completed;
    }
    Project withTheirArt = project;
    withTheirArt.sprites = source.sprites;
    bringLacking(project.sprites, source.sprites, spritesInUse(withTheirArt));
    bringLacking(project.sheets, source.sheets, sheetsInUse(project));
}

} // namespace tilestride
