#include "core/formats/json/terrain_records.h"

#include "core/base/colors.h"
#include "core/base/limits.h"

namespace tilestride {

namespace {

constexpr double mostProbability = 1e9;

} // namespace

TerrainSet readTerrainSet(Fields& fields, const FindTile& findTile)
{
    TerrainSet set{
        .name = fields.text("name"),
        .kind = fields.choice<TerrainKind>("kind", terrainKindNames),
        .flips = {fields.flag("flipX"), fields.flag("flipY"), fields.flag("rotates"), fields.flag("prefersUpright")}};
    if (fields.list("terrains").size() > limits::terrains)
        fields.reject(fmt(Tr::tr("a set holds at most %1 terrains"), limits::terrains));
    for (const auto& item : fields.list("terrains")) {
        Fields terrain(item, fields.subject() + ": \"terrains\"", fields.log());
        set.terrains.push_back({terrain.text("name"),
                                terrain.color("color").value_or(terrainColorAt(set.terrains.size())),
                                terrain.number("probability", 1, 0, mostProbability),
                                terrain.has("icon") ? findTile(terrain.text("icon")) : TileId()});
        terrain.warnOfOthers();
    }
    Fields marks = fields.object("marks");
    Fields probabilities = fields.object("probabilities");
    for (const QString& name : marks.keys()) {
        TerrainTile tile{.probability = probabilities.number(name, 1, 0, mostProbability)};
        const std::vector<int> numbers =
            marks.integers(name, marks.value(name), std::ssize(tile.marks), 0, limits::terrains);

        for (std::size_t place = 0; place < tile.marks.size(); ++place)
            if (usesPlace(set.kind, place) && numbers[place] <= std::ssize(set.terrains))
                tile.marks.at(place) = static_cast<std::uint8_t>(numbers[place]);
        if (const TileId id = findTile(name))
            set.tiles[id] = tile;
    }
    return set;
}

void writeTerrainSet(Record& record, const TerrainSet& set, const References& references)
{
    QStringList terrains;
    for (const Terrain& terrain : set.terrains)
        terrains << Record()
                        .add("name", terrain.name)
                        .add("color", colorText(terrain.color))
                        .addIf(terrain.probability != 1, "probability", terrain.probability)
                        .addIf(bool(terrain.icon), "icon", references.tile(terrain.icon))
                        .text();
    QJsonObject marks;
    QJsonObject probabilities;
    for (const auto& [id, tile] : set.tiles.asKeyValueRange()) {
        QJsonArray numbers;
        std::ranges::copy(tile.marks, std::back_inserter(numbers));
        marks[references.tile(id)] = numbers;
        if (tile.probability != 1)
            probabilities[references.tile(id)] = tile.probability;
    }
    record.add("name", set.name)
        .add("kind", terrainKindNames.at(static_cast<int>(set.kind)))
        .addJson("terrains", u'[' + terrains.join(", ") + u']')
        .addIf(set.flips.across, "flipX", true)
        .addIf(set.flips.down, "flipY", true)
        .addIf(set.flips.rotates, "rotates", true)
        .addIf(set.flips.prefersUpright, "prefersUpright", true)
        .add("marks", marks)
        .add("probabilities", probabilities);
}

} // namespace tilestride
