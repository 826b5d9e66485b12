#include "core/formats/project/prefab_records.h"

#include "core/base/limits.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/object_records.h"
#include "core/formats/project/record_lines.h"

#include <map>

namespace tilestride {

namespace {

/// A prefab may have grown to any side of its origin.
constexpr int farthestWay = 4 * limits::prefabSide;

/// For each row, the number of its first column and then its cells.
QJsonObject looseCellsJson(const LooseCells& cells)
{
    std::map<int, std::map<int, CellContent>> rows;
    for (const auto& [way, content] : cells.asKeyValueRange())
        rows[way.y][way.x] = content;
    QJsonObject members;
    for (const auto& [y, row] : rows) {
        std::vector<CellRun> runs;
        for (int x = row.begin()->first; x <= row.rbegin()->first; ++x) {
            const CellContent content = row.contains(x) ? row.at(x) : CellContent();
            if (!runs.empty() && runs.back().content == content)
                ++runs.back().count;
            else
                runs.push_back({content});
        }
        QStringList words{toText(row.begin()->first)};
        for (const CellRun& run : runs)
            words << (run.count > 1 ? fmt("%1*%2", cellText(run.content), run.count) : cellText(run.content));
        members[toText(y)] = words.join(u' ');
    }
    return members;
}

/// Returns false for a row that makes no sense.
bool readLooseRow(LooseCells& cells, const QString& number, const QString& text)
{
    QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    bool hasRow = false;
    bool hasColumn = false;
    Point way{words.value(0).toInt(&hasColumn), number.toInt(&hasRow)};
    if (!hasRow || !hasColumn || std::max(std::abs(qint64{way.x}), std::abs(qint64{way.y})) > farthestWay)
        return false;
    for (const QString& word : words.mid(1)) {
        const std::optional<CellRun> run = parseCellRun(word);
        if (!run || run->count > farthestWay + 1 - way.x)
            return false;
        for (int left = run->count; left > 0; --left, ++way.x)
            if (run->content)
                cells[way] = run->content;
    }
    return true;
}

LooseCells readLooseCells(Fields rows)
{
    LooseCells cells;
    for (const QString& row : rows.keys())
        if (!readLooseRow(cells, row, rows.text(row)))
            rows.expect(row, Tr::tr("a row of cells, after the number of its first column"), rows.value(row));
    return cells;
}

/// The parts under `key`, by their "order". `read` gets each one's name and fields.
template <typename Part, typename Read>
std::vector<Part> readParts(Fields& owner, const QString& key, Read read)
{
    std::multimap<int, Part> ordered;
    Fields all = owner.object(key);
    for (const QString& name : all.keys()) {
        Fields fields = all.object(name);
        ordered.emplace(fields.integer("order", 0), read(name, fields));
        fields.warnOfOthers();
    }
    std::vector<Part> parts;
    for (auto& [order, part] : ordered)
        parts.push_back(std::move(part));
    return parts;
}

template <typename RecordId>
QJsonObject idPairsJson(const QMap<RecordId, RecordId>& pairs)
{
    QJsonObject members;
    for (const auto& [part, member] : pairs.asKeyValueRange())
        members[part.text()] = member.text();
    return members;
}

template <typename RecordId>
QMap<RecordId, RecordId> readIdPairs(Fields fields)
{
    QMap<RecordId, RecordId> pairs;
    for (const QString& part : fields.keys())
        pairs[RecordId::fromText(part)] = RecordId::fromText(fields.text(part));
    return pairs;
}

} // namespace

Record prefabRecord(const Prefab& prefab, const References& references)
{
    Record layers;
    for (int order = 0; const PrefabLayer& layer : prefab.layers)
        layers.addJson(layer.name, Record()
                                       .add("order", order++)
                                       .add("legend", layer.legend.text())
                                       .add("cells", looseCellsJson(layer.cells))
                                       .text());
    Record objects;
    for (int order = 0; const LayerObject& part : prefab.objects) {
        Record record;
        writeObject(record.add("order", order++).add("layer", part.layer), part.object, references);
        objects.addJson(part.object.id.text(), record.text());
    }
    Record doors;
    for (int order = 0; const Door& door : prefab.doors) {
        Record record;
        writeDoor(record.add("order", order++), door);
        doors.addJson(door.id.text(), record.text());
    }
    return Record()
        .add("id", prefab.id.text())
        .add("name", prefab.name)
        .add("edition", prefab.edition.text())
        .add("tileSize", toJson(prefab.tileSize))
        .addIf(!prefab.tiling.isSquare(), "lattice", tilingJson(prefab.tiling))
        .addJson("layers", layers.text())
        .addJson("objects", objects.text())
        .addJson("doors", doors.text());
}

Prefab readPrefab(Fields& fields, const Project& project, const FindSprite& findSprite)
{
    Prefab prefab{.id = readNewId(fields, project.prefabs),
                  .name = fields.text("name"),
                  .edition = EditionId::fromText(fields.text("edition")),
                  .tileSize = fields.size("tileSize", limits::tileSide).value_or(Prefab().tileSize)};
    prefab.tiling = readTiling(fields, prefab.tileSize);
    prefab.layers = readParts<PrefabLayer>(fields, "layers", [&](const QString& name, Fields& layer) {
        return PrefabLayer{name, readReference(layer, "legend", project.legends),
                           readLooseCells(layer.object("cells"))};
    });
    prefab.objects = readParts<LayerObject>(fields, "objects", [&](const QString& id, Fields& object) {
        LayerObject part{object.text("layer"), readObject(object, findSprite)};
        part.object.id = ObjectId::fromText(id);
        return part;
    });
    prefab.doors = readParts<Door>(fields, "doors", [](const QString& id, Fields& door) {
        const QRect area = door.rect("area", door.value("area"), -farthestWay);
        if (!QRect(-farthestWay, -farthestWay, 2 * farthestWay, 2 * farthestWay).contains(area))
            door.expect("area", Tr::tr("an area near the prefab's origin"), door.value("area"));
        return Door{DoorId::fromText(id), area, readExit(door.object("exit")), readMechanics(door)};
    });
    return prefab;
}

Record copyRecord(const PrefabCopy& copy)
{
    QJsonObject layers;
    for (const auto& [name, layer] : copy.layers.asKeyValueRange())
        layers[name] = QJsonObject{{"layer", layer.layer.text()},
                                   {"placed", looseCellsJson(layer.placed)},
                                   {"under", looseCellsJson(layer.under)}};
    return Record()
        .add("id", copy.id.text())
        .add("prefab", copy.prefab.text())
        .add("edition", copy.edition.text())
        .add("cell", toJson(copy.cell))
        .addIf(copy.flips != 0, "flips", static_cast<int>(copy.flips))
        .add("layers", layers)
        .add("objects", idPairsJson(copy.objects))
        .add("doors", idPairsJson(copy.doors));
}

PrefabCopy readCopy(Fields& fields, const Level& level)
{
    PrefabCopy copy{.id = readNewId(fields, level.copies),
                    .prefab = PrefabId::fromText(fields.text("prefab")),
                    .edition = EditionId::fromText(fields.text("edition")),
                    .cell = fields.point("cell").value_or(Cell()),
                    .flips = static_cast<unsigned>(fields.integer("flips", 0, 0, squareFlips)) &
                             (FlipHorizontal | FlipVertical),
                    .objects = readIdPairs<ObjectId>(fields.object("objects")),
                    .doors = readIdPairs<DoorId>(fields.object("doors"))};
    Fields layers = fields.object("layers");
    for (const QString& name : layers.keys()) {
        Fields layer = layers.object(name);
        copy.layers[name] = {LayerId::fromText(layer.text("layer")), readLooseCells(layer.object("placed")),
                             readLooseCells(layer.object("under"))};
        layer.warnOfOthers();
    }
    return copy;
}

} // namespace tilestride
