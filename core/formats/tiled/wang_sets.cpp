#include "core/formats/tiled/wang_sets.h"

#include "core/base/limits.h"
#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {
namespace {

/// The places of an old tile's "terrain": top left, top right, bottom left and bottom right.
constexpr std::array oldCornerPlaces{7, 1, 5, 3};

class WangCodec {
public:
    WangCodec(QJsonObject tileset, GidRange gids) : m_tileset(std::move(tileset)), m_gids(gids)
    {
        for (const QJsonValue tile : m_tileset.value("tiles").toArray())
            m_tiles[tile["id"].toInt()] = tile.toObject();
    }

    [[nodiscard]] std::vector<TerrainSet> read() const
    {
        std::vector<TerrainSet> sets;
        if (!m_tileset["terrains"].toArray().isEmpty())
            sets.push_back(readOldTerrains());
        for (const QJsonValue record : m_tileset["wangsets"].toArray())
            sets.push_back(readWangSet(record.toObject()));
        const QJsonValue turns = m_tileset["transformations"];
        for (TerrainSet& set : sets)
            set.flips = {turns["hflip"].toBool(), turns["vflip"].toBool(), turns["rotate"].toBool(),
                         turns["preferuntransformed"].toBool()};
        return sets;
    }

    QJsonObject write(const std::vector<TerrainSet>& sets, bool firstIsOld)
    {
        const std::vector<TerrainSet> former = read();
        QJsonArray formerRecords = m_tileset.value("wangsets").toArray();
        const QJsonArray oldTerrains = m_tileset.take("terrains").toArray();
        if (!oldTerrains.isEmpty())
            formerRecords.prepend(QJsonObject{{"name", former.front().name}, {"colors", oldTerrains}});
        for (QJsonObject& tile : m_tiles)
            tile.remove("terrain");
        QJsonArray records;
        for (std::size_t position = 0; position < sets.size(); ++position) {
            const TerrainSet& set = sets[position];
            const qsizetype known = positionOfFormer(formerRecords, sets, position);
            if (position == 0 && firstIsOld)
                writeOldTerrains(set, oldTerrains);
            else if (known >= 0 && former[known] == set && (known > 0 || oldTerrains.isEmpty()))
                records.append(formerRecords.at(known));
            else
                records.append(wangRecord(set, formerRecords.at(known).toObject()));
            for (const auto& [tile, marked] : set.tiles.asKeyValueRange())
                if (marked.probability != probabilityIn(m_tiles.value(idOf(tile))))
                    setIf(m_tiles[idOf(tile)], marked.probability != 1, "probability", marked.probability);
            if (const TerrainFlips flips = set.flips; flips != (former.empty() ? TerrainFlips() : former.front().flips))
                m_tileset["transformations"] = QJsonObject{{"hflip", flips.across},
                                                           {"vflip", flips.down},
                                                           {"rotate", flips.rotates},
                                                           {"preferuntransformed", flips.prefersUpright}};
        }
        setIf(m_tileset, !records.isEmpty(), "wangsets", records);
        QJsonArray tiles;
        for (auto [id, tile] : m_tiles.asKeyValueRange()) {
            tile["id"] = id;
            if (!without(tile, {"id", "@line"}).isEmpty())
                tiles.append(tile);
        }
        setIf(m_tileset, !tiles.isEmpty(), "tiles", tiles);
        return m_tileset;
    }

private:
    [[nodiscard]] TileId tileOf(const QJsonValue& id) const
    {
        // Tiled leaves the marks of tiles that a smaller image no longer has.
        return {id.toInt(-1) < 0 || id.toInt() >= m_gids.count ? 0 : m_gids.first + id.toInt()};
    }

    [[nodiscard]] int idOf(TileId tile) const { return tile ? static_cast<int>(tile.value - m_gids.first) : -1; }
    [[nodiscard]] static double probabilityIn(const QJsonObject& record)
    {
        return std::clamp(record["probability"].toDouble(1), 0.0, 1e9);
    }

    /// Of the record with its name, or else of that in its place, which it must have been renamed from. -1 if it is
    /// new.
    template <typename Named>
    [[nodiscard]] static qsizetype positionOfFormer(const QJsonArray& records, const std::vector<Named>& all,
                                                    std::size_t position)
    {
        const auto place = static_cast<qsizetype>(position);
        const QString there = place < records.size() ? records[place]["name"].toString() : QString();
        for (qsizetype each = 0; there != all[position].name && each < records.size(); ++each)
            if (records[each]["name"] == all[position].name)
                return each;
        return place < records.size() &&
                       (there == all[position].name || std::ranges::count(all, there, &Named::name) == 0)
                   ? place
                   : -1;
    }

    void addTerrains(TerrainSet& set, const QJsonArray& records) const
    {
        for (const QJsonValue record : records)
            if (std::ssize(set.terrains) < limits::terrains)
                set.terrains.push_back({record["name"].toString(),
                                        colorFrom(record["color"]).value_or(terrainColorAt(set.terrains.size())),
                                        probabilityIn(record.toObject()), tileOf(record["tile"])});
    }

    void addTile(TerrainSet& set, const QJsonValue& id, const std::array<int, markPlaces.size()>& numbers) const
    {
        TerrainTile tile{.probability = probabilityIn(m_tiles.value(id.toInt()))};
        for (std::size_t place = 0; place < numbers.size(); ++place)
            if (const int number = numbers.at(place);
                usesPlace(set.kind, place) && number > 0 && number <= std::ssize(set.terrains))
                tile.marks.at(place) = static_cast<std::uint8_t>(number);
        if (tile.marks != noMarks && tileOf(id))
            set.tiles[tileOf(id)] = tile;
    }

    [[nodiscard]] TerrainSet readOldTerrains() const
    {
        TerrainSet set{.name = "Terrains"};
        addTerrains(set, m_tileset["terrains"].toArray());
        for (const QJsonObject& tile : m_tiles) {
            std::array<int, markPlaces.size()> numbers{};
            for (int corner = 0; const int place : oldCornerPlaces)
                numbers.at(place) = std::min(tile["terrain"][corner++].toInt(-1), limits::terrains) + 1;
            addTile(set, tile["id"], numbers);
        }
        return set;
    }

    /// Before Tiled 1.5, corners and edges counted their colours apart.
    [[nodiscard]] TerrainSet readWangSet(const QJsonObject& record) const
    {
        const QJsonArray ofEdges = record["edgecolors"].toArray();
        const QJsonArray ofCorners = record["cornercolors"].toArray();
        const int named = positionAmong(terrainKindNames, record["type"]);
        TerrainSet set{.name = record["name"].toString(),
                       .kind = named >= 0                                 ? static_cast<TerrainKind>(named)
                               : ofEdges.isEmpty() == ofCorners.isEmpty() ? TerrainKind::Mixed
                               : ofEdges.isEmpty()                        ? TerrainKind::Corner
                                                                          : TerrainKind::Edge};
        for (const QJsonArray& colors : {ofEdges, ofCorners, record["colors"].toArray()})
            addTerrains(set, colors);
        for (const QJsonValue tile : record["wangtiles"].toArray()) {
            std::array<int, markPlaces.size()> numbers{};
            for (int place = 0; place < std::ssize(numbers); ++place)
                if (const int number = std::min(tile["wangid"][place].toInt(), limits::terrains + 1); number > 0)
                    numbers.at(place) = number + (place % 2 == 1 ? static_cast<int>(ofEdges.size()) : 0);
            if (!tile["hflip"].toBool() && !tile["vflip"].toBool() && !tile["dflip"].toBool())
                addTile(set, tile["tileid"], numbers);
        }
        return set;
    }

    [[nodiscard]] QJsonArray terrainRecords(const TerrainSet& set, const QJsonArray& former, bool isOld) const
    {
        QJsonArray records;
        for (std::size_t position = 0; position < set.terrains.size(); ++position) {
            const Terrain& terrain = set.terrains[position];
            QJsonObject record = former.at(positionOfFormer(former, set.terrains, position)).toObject();
            record["name"] = terrain.name;
            record["tile"] = idOf(terrain.icon);
            if (!isOld) {
                setColor(record, "color", terrain.color);
                record["probability"] = terrain.probability;
            }
            records.append(record);
        }
        return records;
    }

    void writeOldTerrains(const TerrainSet& set, const QJsonArray& former)
    {
        m_tileset["terrains"] = terrainRecords(set, former, true);
        for (const auto& [tile, marked] : set.tiles.asKeyValueRange()) {
            QJsonArray corners;
            for (const int place : oldCornerPlaces)
                corners.append(marked.marks.at(place) - 1);
            m_tiles[idOf(tile)]["terrain"] = corners;
        }
    }

    [[nodiscard]] QJsonObject wangRecord(const TerrainSet& set, QJsonObject record) const
    {
        QJsonArray tiles;
        for (const auto& [tile, marked] : set.tiles.asKeyValueRange()) {
            QJsonArray numbers;
            std::ranges::copy(marked.marks, std::back_inserter(numbers));
            tiles.append(QJsonObject{{"tileid", idOf(tile)}, {"wangid", numbers}});
        }
        record["name"] = set.name;
        record["type"] = terrainKindNames.at(static_cast<int>(set.kind));
        record["tile"] = record.value("tile").toInt(-1);
        record["colors"] = terrainRecords(set, record.value("colors").toArray(), false);
        record["wangtiles"] = tiles;
        return without(record, {"edgecolors", "cornercolors"});
    }

    QJsonObject m_tileset;
    GidRange m_gids;
    QMap<int, QJsonObject> m_tiles;
};

} // namespace

std::vector<TerrainSet> terrainSetsIn(const QJsonObject& tileset, GidRange gids)
{
    return tileset.contains("terrains") || tileset.contains("wangsets") ? WangCodec(tileset, gids).read()
                                                                        : std::vector<TerrainSet>();
}

QJsonObject withTerrainSets(QJsonObject tileset, GidRange gids, std::vector<TerrainSet> sets)
{
    for (TerrainSet& set : sets)
        set.id = {};
    if (terrainSetsIn(tileset, gids) == sets)
        return tileset;
    if (tileset.contains("terrains") && !sets.empty())
        if (QJsonObject old = WangCodec(tileset, gids).write(sets, true); terrainSetsIn(old, gids) == sets)
            return old;
    return WangCodec(std::move(tileset), gids).write(sets, false);
}

} // namespace tilestride::tiled
