#include "core/formats/tiled/terrain_sets.h"

#include "core/base/hash.h"

namespace tilestride::tiled {

namespace {

using Homes = std::vector<std::set<const Tileset*>>;

/// A set with no tiles stays in the tileset that had one of its name, or else that would be left with fewer sets.
void houseEmptySets(const Tilesets& tilesets, const std::vector<TerrainSet>& sets, Homes& homes)
{
    std::map<const Tileset*, QStringList> unclaimed;
    for (const Tileset& tileset : tilesets.all)
        for (const TerrainSet& former : tileset.terrainSets())
            unclaimed[&tileset] << former.name;
    for (std::size_t set = 0; set < sets.size(); ++set)
        for (const Tileset* home : homes[set])
            unclaimed[home].removeOne(sets[set].name);
    for (std::size_t set = 0; set < sets.size(); ++set)
        for (auto& [tileset, names] : unclaimed)
            if (homes[set].empty() && names.removeOne(sets[set].name))
                homes[set].insert(tileset);
    const auto hasRoom = [&](const Tileset& tileset) {
        return std::ranges::count_if(homes, [&](const auto& each) { return each.contains(&tileset); }) <
               std::ssize(tileset.terrainSets());
    };
    for (std::set<const Tileset*>& each : homes)
        if (each.empty() && !tilesets.all.empty()) {
            const auto former = std::ranges::find_if(tilesets.all, hasRoom);
            each.insert(former == tilesets.all.end() ? &tilesets.all.front() : &*former);
        }
}

} // namespace

void takeTerrainSets(Legend& legend, const Tilesets& tilesets)
{
    if (legend.hasTakenTerrains)
        return;
    QHash<quint64, TileId> byGid;
    for (const Tileset& tileset : tilesets.all) {
        for (TerrainSet set : tileset.terrainSets()) {
            for (const Tile& tile : byGid.isEmpty() ? legend.tiles : Table<Tile>())
                byGid.insert(tile.foreign["gid"].toInteger(), byGid.value(tile.foreign["gid"].toInteger(), tile.id));
            // Each reading of a project gives the same id, so that two of them can be merged.
            set.id = {hashOf(legend.id.value, {static_cast<int>(tileset.firstGid()), legend.terrainSets.size()}) >> 15 |
                      1};
            legend.terrainSets.add(withOtherTiles(set, [&](TileId gid) { return byGid.value(gid.value); }));
            legend.hasTakenTerrains = true;
        }
    }
}

void takeTerrainSetsFromLayout(const Level& level, Project& project)
{
    const auto tilesWithGids = [&](LegendId id) {
        int count = 0;
        for (const Tile& tile : project.legends[id].tiles)
            count += tile.foreign.contains("gid") ? 1 : 0;
        return count;
    };
    const std::vector<LegendId> legends = legendsOf(level);
    if (std::ranges::any_of(legends, [&](LegendId id) { return project.legends[id].hasTakenTerrains; }))
        return;
    Legend legend = project.legends[std::ranges::max(legends, {}, tilesWithGids)];
    ReadLog unheard;
    takeTerrainSets(legend, Tilesets(level.origin.layout, level.lattice(), unheard));
    if (legend.hasTakenTerrains)
        project.legends.edit(legend.id) = legend;
}

void giveTerrainSets(Tilesets& tilesets, const std::vector<TerrainSet>& sets, Problems& losses)
{
    std::map<const Tileset*, std::vector<TerrainSet>> given;
    const auto homeOf = [&](TileId gid) { return tilesets.placeOf(static_cast<quint32>(gid.value)).tileset; };
    Homes homes;
    for (const TerrainSet& set : sets) {
        homes.emplace_back();
        for (const TileId gid : set.tiles.keys())
            homes.back().insert(homeOf(gid));
        if (homes.back().size() > 1)
            warn(losses, {"not-held", fmt(Tr::tr("in Tiled a terrain set lies in one tileset, so “%1” is split in %2"),
                                          set.name, homes.back().size())});
    }
    houseEmptySets(tilesets, sets, homes);
    for (std::size_t set = 0; set < sets.size(); ++set)
        for (const Tileset* home : homes[set])
            given[home].push_back(
                withOtherTiles(sets[set], [&](TileId gid) { return homeOf(gid) == home ? gid : TileId(); }));
    for (Tileset& tileset : tilesets.all) {
        if (!tileset.setTerrainSets(given[&tileset]))
            continue;
        if (tileset.staysExternal() && (!tileset.isSavedToo || tileset.isMissing()))
            warn(losses,
                 {"not-held",
                  fmt(Tr::tr("the terrain sets of “%1” are in a file of its own, which keeps them as they were"),
                      tileset.name())});
        else if (std::ranges::any_of(given[&tileset],
                                     [&](const TerrainSet& set) { return set.flips != given[&tileset].front().flips; }))
            warn(losses,
                 {"not-held", fmt(Tr::tr("in Tiled, all terrain sets of “%1” allow the same flips"), tileset.name())});
    }
}

} // namespace tilestride::tiled
