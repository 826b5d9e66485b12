#include "core/merge/level_side.h"

#include "core/base/limits.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/record_readers.h"
#include "core/formats/project/level_file.h"

namespace tilestride {

CellContent CellWords::contentOf(QStringView word)
{
    const QString text = word.toString();
    if (!m_numbers.contains(text)) {
        m_numbers[text] = m_words.size();
        m_words << text;
    }
    return CellContent(TileId{m_numbers[text]});
}

std::optional<LevelSide> LevelSide::of(const RecordNode& root)
{
    if (!root.line.startsWith(levelHeading) || root.children.empty() || root.children.front().keyword != "level")
        return std::nullopt;
    ReadLog log;
    Fields head(root.children.front().fields, {}, log);
    LevelSide side{head.size("size", limits::levelSide).value_or(QSize()),
                   head.size("tileSize", limits::tileSide).value_or(LevelSettings().tileSize), readDisplacement(head)};
    side.tiling = readTiling(head, side.tileSize);
    side.moves = side.recorded.value_or(Displacement());
    if (log.error || !limits::checkLevelSize(side.size.width(), side.size.height()))
        return std::nullopt;
    return side;
}

std::optional<LayerCells> cellsOfLayers(const RecordNode& root, QSize size, CellWords& words)
{
    LayerCells layers;
    std::vector<CellContent> row(size.width());
    for (const RecordNode& layer : root.children) {
        if (layer.keyword != "layer" || layer.fields.contains("cellSize"))
            continue;
        if (layer.rows.size() != size.height())
            return std::nullopt;
        Grid cells(size);
        for (int y = 0; y < size.height(); ++y) {
            const QList<QStringView> spelt = cellsOfRow(layer.rows[y]);
            if (spelt.size() != size.width())
                return std::nullopt;
            // The cells of a run are views of one word.
            for (int x = 0; x < size.width(); ++x)
                row[x] = x > 0 && spelt[x].data() == spelt[x - 1].data() ? row[x - 1] : words.contentOf(spelt[x]);
            cells.writeRow(y, row);
        }
        layers[layer.key] = cells;
    }
    return layers;
}

QMap<QString, QJsonValue> placesIn(const RecordNode& root)
{
    QMap<QString, QJsonValue> places;
    for (const RecordNode& node : root.children) {
        const QJsonObject& fields = node.fields;
        if (node.keyword == "level")
            places[node.key] = QJsonArray{fields["size"], fields["start"], fields["corner"], fields["wraps"]};
        else if (node.keyword == "door")
            places[node.key] = QJsonArray{fields["area"], fields["exit"]["entry"]};
        else if (node.keyword == "copy")
            places[node.key] = fields["cell"];
        else if (node.keyword == "layer")
            places[node.key] = QJsonArray::fromStringList(node.rows);
        else if (node.keyword == "image")
            places[node.key] = fields["offset"];
        for (const RecordNode& object : node.children)
            places[node.key + object.key] = object.fields["position"];
    }
    return places;
}

QPoint pointIn(const QJsonValue& pair)
{
    const auto number = [&](int position) {
        return std::clamp(pair[position].toInt(), -Fields::largest, Fields::largest);
    };
    return {number(0), number(1)};
}

QRect areaOfDoor(const RecordNode& door)
{
    ReadLog log;
    const QRect area = Fields(door.fields, {}, log).rect("area", door.fields["area"], -Fields::largest);
    return log.error ? QRect() : area;
}

Cell cellOfObject(const RecordNode& object, const Lattice& lattice)
{
    ReadLog log;
    QJsonObject shape = object.fields;
    shape.remove("sprite");
    shape.remove("properties");
    Fields fields(shape, {}, log);
    const MapObject read = readObject(fields, [](const QString&) { return SpriteId(); });
    const QPointF centre = read.centre();
    const bool near =
        !log.error && std::max(std::abs(centre.x()), std::abs(centre.y())) <= 4.0 * limits::objectCoordinate;
    return near ? read.cell(lattice) : Cell();
}

} // namespace tilestride
