#include "core/edits/terrain_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"

namespace tilestride {

namespace {

void changeMarks(TerrainSet& set, const std::function<int(std::size_t place, int terrain)>& change)
{
    for (TerrainTile& tile : set.tiles)
        for (std::size_t place = 0; place < tile.marks.size(); ++place)
            tile.marks.at(place) = static_cast<std::uint8_t>(change(place, tile.marks.at(place)));
    set.tiles.removeIf([](const auto& entry) { return entry.value().marks == noMarks; });
}

} // namespace

TerrainSet& editTerrainSet(Project& project, LegendId legend, TerrainSetId set)
{
    return project.legends.edit(legend).terrainSets.edit(set);
}

TerrainSetId addTerrainSet(Project& project, LegendId legend, TerrainKind kind)
{
    Table<TerrainSet>& sets = project.legends.edit(legend).terrainSets;
    QStringList names;
    for (const TerrainSet& set : sets)
        names << set.name;
    TerrainSet set{.name = uniqueName(Tr::tr("Terrains"), names),
                   .kind = kind,
                   .flips = sets.empty() ? TerrainFlips() : sets.at(0).flips};
    std::ignore = addTerrain(set);
    return sets.add(set);
}

void setTerrainKind(TerrainSet& set, TerrainKind kind)
{
    set.kind = kind;
    changeMarks(set, [kind](std::size_t place, int terrain) { return usesPlace(kind, place) ? terrain : 0; });
}

int tilesThatLoseMarks(const TerrainSet& set, TerrainKind kind)
{
    TerrainSet changed = set;
    setTerrainKind(changed, kind);
    return static_cast<int>(std::ranges::count_if(
        set.tiles.keys(), [&](TileId tile) { return changed.tiles.value(tile).marks != set.tiles[tile].marks; }));
}

Status addTerrain(TerrainSet& set)
{
    if (std::ssize(set.terrains) >= limits::terrains)
        return fail("limit", fmt(Tr::tr("a set holds at most %1 terrains"), limits::terrains));
    std::size_t turn = 0;
    while (std::ranges::count(set.terrains, terrainColorAt(turn), &Terrain::color) > 0)
        ++turn;
    set.terrains.push_back({fmt(Tr::tr("Terrain %1"), turn + 1), terrainColorAt(turn)});
    return {};
}

void removeTerrain(TerrainSet& set, int terrain)
{
    set.terrains.erase(set.terrains.begin() + terrain - 1);
    changeMarks(set, [terrain](std::size_t, int other) {
        return other == terrain ? 0 : other > terrain ? other - 1 : other;
    });
}

void markTile(Legend& legend, TerrainSetId set, TileId tile, std::size_t place, int terrain)
{
    TerrainTile marked = legend.terrainSets[set].tiles.value(tile);
    for (const TerrainSet& other : legend.terrainSets)
        marked.probability = other.tiles.value(tile, marked).probability;
    marked.marks.at(place) = static_cast<std::uint8_t>(terrain);
    QMap<TileId, TerrainTile>& tiles = legend.terrainSets.edit(set).tiles;
    if (marked.marks == noMarks)
        tiles.remove(tile);
    else
        tiles[tile] = marked;
}

void setTileProbability(Legend& legend, TileId tile, double probability)
{
    for (const TerrainSetId set : legend.terrainSets.ids())
        if (legend.terrainSets[set].tiles.contains(tile))
            legend.terrainSets.edit(set).tiles[tile].probability = probability;
}

TileId tileOfTerrain(const TerrainSet& set, int terrain)
{
    std::tuple<std::ptrdiff_t, double, TileId> best;
    for (const auto& [id, tile] : set.tiles.asKeyValueRange())
        best = std::max(best, {std::ranges::count(tile.marks, terrain), tile.probability, id});
    const TileId own = set.terrains.at(terrain - 1).icon;
    return own || std::get<0>(best) == 0 ? own : std::get<TileId>(best);
}

Result<TerrainChoice> terrainNamed(const Legend& legend, const QString& name)
{
    std::vector<TerrainChoice> found;
    QStringList all;
    QStringList matching;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const TerrainSet& set : found.empty() ? legend.terrainSets : Table<TerrainSet>()) {
            for (int number = 1; const Terrain& terrain : set.terrains) {
                const QString whole = set.name + u'/' + terrain.name;
                all << terrain.name;
                if (terrain.name.compare(name.trimmed(), sensitivity) == 0 ||
                    whole.compare(name.trimmed(), sensitivity) == 0) {
                    found.push_back({set.id, number});
                    matching << whole;
                }
                ++number;
            }
        }
    }
    all.removeDuplicates();
    matching.removeDuplicates();
    if (matching.size() > 1)
        return fail("no-terrain",
                    fmt(Tr::tr("several sets have a terrain “%1”; say which: %2"), name, matching.join(", ")));
    if (!found.empty())
        return found.front();
    return fail("no-terrain", all.isEmpty() ? Tr::tr("the layer's tiles have no terrain set")
                                            : fmt(Tr::tr("the layer has no terrain “%1”; its terrains are %2"), name,
                                                  all.join(", ")));
}

} // namespace tilestride
