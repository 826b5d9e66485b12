#include "core/formats/project/level_file.h"

#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/record_readers.h"
#include "core/formats/json/record_writers.h"
#include "core/formats/map_format.h"
#include "core/formats/project/export_records.h"
#include "core/formats/project/file_versions.h"
#include "core/formats/project/prefab_records.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/record_lines.h"
#include "core/formats/project/rule_lines.h"
#include "core/model/layer_cells.h"

namespace tilestride {
namespace {

void appendObjects(QString& text, const ObjectLayer& layer, const QString& folder)
{
    for (const MapObject& object : layer.objects) {
        Record record;
        writeObject(record.add("id", object.id.text()), object,
                    {.sprite = [](SpriteId id) { return id.text(); }, .folder = folder});
        appendLine(text, "object", record);
    }
}

void appendLayers(QString& text, const Layers& layers, int depth, const Origin& origin, const QString& folder,
                  const std::function<void(const Grid&)>& appendRows)
{
    for (const Layer& layer : layers) {
        Record record;
        record.add("id", layer.id.text()).add("name", layer.name).addIf(depth > 0, "depth", depth);
        if (layer.tiles())
            record.add("legend", layer.tiles()->legend.text())
                .addIf(layer.tiles()->cellSize.has_value(), "cellSize",
                       toJson(layer.tiles()->cellSize.value_or(QSize())));
        if (layer.rules())
            writeRuleLayerLine(record, *layer.rules());
        writeLayerStyle(record, layer);
        if (origin.layerFiles.contains(layer.id))
            record.add("file", storedPath(folder, origin.layerFiles[layer.id]));
        if (const ObjectLayer* objects = layer.objects())
            record.addIf(!objects->topDown, "topDown", false)
                .addIf(objects->color.has_value(), "color", colorText(objects->color.value_or(0)));
        if (const ImageLayer* image = layer.image())
            record.addIf(bool(image->sheet), "sheet", image->sheet.text())
                .addIf(image->repeatsAcross, "repeatsAcross", true)
                .addIf(image->repeatsDown, "repeatsDown", true);
        writeProperties(record, layer.properties, folder);
        writeForeign(record, layer.foreign);
        appendLine(text, layerKeywords.at(layer.content.index()), record);
        if (layer.tiles())
            appendRows(layer.tiles()->cells);
        else if (layer.group())
            appendLayers(text, layer.group()->layers, depth + 1, origin, folder, appendRows);
        else if (layer.objects())
            appendObjects(text, *layer.objects(), folder);
    }
}

class LevelFileReader {
public:
    LevelFileReader(const QString& path, Project& project, QString folder)
        : m_log{path}, m_project(project), m_folder(std::move(folder))
    {
        m_log.folder = m_folder;
    }

    Status read(const QByteArray& bytes, Problems& warnings)
    {
        TILESTRIDE_CHECK(readLines(bytes, levelHeading, m_log,
                                   {[this](QStringView keyword, Fields& fields) { return readRecord(keyword, fields); },
                                    [this](QStringView cells) { m_rows.read(cells, m_log); }}));
        m_rows.finish(m_log);
        if (tileLayers(m_level.layers).empty())
            m_log.reject(Tr::tr("the level has no layer"));
        if (m_log.error)
            return fail(*m_log.error);
        m_rows.addLackingTiles(m_project, m_log);
        append(warnings, m_log.warnings);
        if (const MapFormat* format = formatNamed(m_level.origin.format); format && format->upgrade)
            format->upgrade(m_level, m_project);
        m_project.levels.add(std::move(m_level));
        return {};
    }

private:
    bool readRecord(QStringView keyword, Fields& fields)
    {
        m_rows.finish(m_log);
        if (!m_level.id) {
            if (keyword == u"level")
                readHead(fields);
            return keyword == u"level";
        }
        if (keyword == u"origin") {
            m_level.origin.format = fields.text("format");
            m_level.origin.path = pathIn(fields, "path");
            m_level.origin.legendFile = pathIn(fields, "legendFile");
            m_level.origin.layout = fields.value("layout").toObject();
            m_level.origin.cornerMoved = fields.point("cornerMoved", Fields::largest).value_or(QPoint());
        } else if (keyword == u"export") {
            m_level.exports.push_back(readExport(fields, m_folder));
        } else if (keyword == u"key") {
            m_level.derivedKeys[fields.text("for")] = readKeys(fields);
        } else if (keyword == u"door") {
            m_level.doors.add({readNewId(fields, m_level.doors),
                               fields.rect("area", fields.value("area"), -Fields::largest),
                               readExit(fields.object("exit")), readMechanics(fields)});
        } else if (keyword == u"copy") {
            // Where a merge has brought the deletion of its prefab, it is plain cells.
            if (PrefabCopy copy = readCopy(fields, m_level); m_project.prefabs.find(copy.prefab))
                m_level.copies.add(std::move(copy));
        } else if (std::ranges::any_of(layerKeywords,
                                       [&](const char* each) { return keyword == QLatin1String(each); })) {
            readLayer(fields, keyword);
        } else if (keyword == u"object" && m_objects) {
            MapObject object = readObject(fields, [this](const QString& text) {
                const SpriteId id = SpriteId::fromText(text);
                return m_project.sprites.find(id) ? id : SpriteId();
            });
            object.id = readNewId(fields, m_objects->objects);
            m_objects->objects.add(std::move(object));
        } else {
            return false;
        }
        return true;
    }

    QString pathIn(Fields& fields, const QString& key) const { return resolveStoredPath(m_folder, fields.text(key)); }

    void readHead(Fields& fields)
    {
        m_level.id = readNewId(fields, m_project.levels);
        m_level.name = fields.text("name");
        if (m_level.name.isEmpty())
            fields.expect("name", Tr::tr("the level's name"), fields.value("name"));
        const auto size = fields.integers("size", fields.value("size"), 2, 1, std::numeric_limits<int>::max());
        if (const Status fits = limits::checkLevelSize(size[0], size[1]); !fits)
            fields.reject(fits.error().message);
        m_level.size = {size[0], size[1]};
        m_level.settings = readSettings(fields, LevelSettings().tileSize);
        m_level.worldPosition = fields.point("worldPosition");
        m_level.properties = readProperties(fields);
        m_level.displacement = readDisplacement(fields);
        m_level.folder = fields.text("folder");
        m_level.isTemplate = fields.flag("template");
    }

    TileLayer readTileLayer(Fields& fields)
    {
        // Another branch may have deleted it along with this layer.
        if (const auto legend = LegendId::fromText(fields.text("legend")); legend && !m_project.legends.find(legend)) {
            m_project.legends.add({.id = legend});
            warn(m_log.warnings,
                 {"tile-missing",
                  fmt(Tr::tr("the project no longer has the tiles of the layer “%1”"), fields.text("name")), m_log.file,
                  m_log.line});
        }
        TileLayer tiles{readReference(fields, "legend", m_project.legends), 0, Grid(m_level.size),
                        fields.size("cellSize", limits::tileSide)};
        if (const Status fits = tiles.cellSize ? checkCellSize(m_level, *tiles.cellSize) : Status(); !fits)
            fields.reject(fits.error().message);
        else if (tiles.cellSize)
            tiles.cells = Grid(cellsToCover(m_level, *tiles.cellSize));
        return tiles;
    }

    void readLayer(Fields& fields, QStringView keyword)
    {
        m_objects = nullptr;
        Layers* siblings = &m_level.layers;
        for (int depth = fields.integer("depth", 0, 0, limits::layerNesting); depth > 0; --depth) {
            if (siblings->empty() || !siblings->back().group())
                return fields.reject(Tr::tr("no group comes before it at the depth above"));
            siblings = &siblings->back().group()->layers;
        }
        const auto isTaken = [this](LayerId id) { return findLayer(m_level.layers, id) != nullptr; };
        Layer layer{.id = readOwnId<LayerId>(fields, isTaken), .name = fields.text("name"), .content = GroupLayer()};
        if (++m_layerCount > limits::layers)
            fields.reject(fmt(Tr::tr("a level holds at most %1 layers"), limits::layers));
        if (keyword == u"layer")
            layer.content = readTileLayer(fields);
        else if (keyword == u"objects")
            layer.content = ObjectLayer{{}, fields.flag("topDown", true), fields.color("color")};
        else if (keyword == u"rules")
            layer.content = readRuleLayerLine(fields, m_project);
        else if (keyword == u"image")
            layer.content =
                ImageLayer{fields.has("sheet") ? readReference(fields, "sheet", m_project.sheets) : SheetId(),
                           fields.flag("repeatsAcross"), fields.flag("repeatsDown")};
        layer.properties = readProperties(fields);
        layer.foreign = fields.value("foreign").toObject();
        readLayerStyle(fields, layer);
        if (fields.has("file"))
            m_level.origin.layerFiles[layer.id] = pathIn(fields, "file");
        if (TileLayer* tiles = siblings->emplace_back(std::move(layer)).tiles(); tiles && !m_log.error)
            m_rows.begin(tiles->cells, m_project.legends[tiles->legend]);
        m_objects = siblings->back().objects();
    }

    ReadLog m_log;
    Project& m_project;
    QString m_folder;
    Level m_level;
    RowReader m_rows;
    ObjectLayer* m_objects = nullptr; ///< The layer that the next objects belong to.
    int m_layerCount = 0;
};

void writeLevel(const ByteSink& sink, const Level& level, const QString& folder)
{
    QString text = fmt("%1 %2\n", levelHeading, versionOfLevelFile(level));
    Record head;
    writeSettings(head.add("id", level.id.text()).add("name", level.name).add("size", toJson(level.size)),
                  level.settings);
    if (level.worldPosition)
        head.add("worldPosition", toJson(*level.worldPosition));
    head.addIf(!level.folder.isEmpty(), "folder", level.folder).addIf(level.isTemplate, "template", true);
    writeProperties(head, level.properties, folder);
    const QJsonObject moves = displacementJson(level.displacement);
    for (const QString& key : moves.keys())
        head.add(key, moves[key]);
    appendLine(text, "level", head);

    if (const Origin& origin = level.origin; !origin.format.isEmpty())
        appendLine(text, "origin",
                   Record()
                       .add("format", origin.format)
                       .add("path", storedPath(folder, origin.path))
                       .addIf(!origin.legendFile.isEmpty(), "legendFile", storedPath(folder, origin.legendFile))
                       .addIf(!origin.layout.isEmpty(), "layout", origin.layout)
                       .addIf(!origin.cornerMoved.isNull(), "cornerMoved", toJson(origin.cornerMoved)));
    for (const ExportTarget& target : level.exports)
        appendLine(text, "export", exportRecord(target, folder));
    for (const auto& [signature, keys] : level.derivedKeys.asKeyValueRange()) {
        Record record;
        writeKeys(record.add("for", signature), keys);
        appendLine(text, "key", record);
    }
    for (const Door& door : level.doors) {
        Record record;
        writeDoor(record.add("id", door.id.text()), door);
        appendLine(text, "door", record);
    }
    for (const PrefabCopy& copy : level.copies)
        appendLine(text, "copy", copyRecord(copy));
    const qint64 count = std::ssize(tileLayers(level.layers));
    qint64 written = 0;
    appendLayers(text, level.layers, 0, level.origin, folder, [&](const Grid& cells) {
        const ProgressPart part(written++, count);
        sink(std::exchange(text, {}).toUtf8());
        writeRows(sink, cells);
    });
    sink((text + "end\n").toUtf8());
}

} // namespace

QJsonObject displacementJson(const std::optional<Displacement>& displacement)
{
    if (!displacement)
        return {};
    QJsonObject members{{"corner", toJson(displacement->corner)}};
    QJsonArray wraps;
    for (const Wrap& wrap : displacement->wraps)
        wraps.append(QJsonObject{{"area", toJson(wrap.area)}, {"by", toJson(wrap.offset)}});
    if (!wraps.isEmpty())
        members["wraps"] = wraps;
    return members;
}

std::optional<Displacement> readDisplacement(Fields& fields)
{
    if (!fields.has("corner") && !fields.has("wraps"))
        return std::nullopt;
    Displacement displacement{fields.point("corner", Fields::largest).value_or(Cell())};
    for (const auto& item : fields.list("wraps")) {
        Fields wrap(item, fields.subject(), fields.log());
        displacement.wraps.push_back(
            {wrap.rect("area", wrap.value("area"), -Fields::largest), wrap.point("by").value_or(QPoint())});
    }
    return fields.log().error ? std::nullopt : std::optional(displacement);
}

StreamedFile levelFile(const Level& level, const QString& path, const QString& folder)
{
    return {path, [level, folder](const ByteSink& sink) { writeLevel(sink, level, folder); }};
}

Status readLevelFile(const FileContent& file, Project& project, const QString& folder, Problems& warnings)
{
    return LevelFileReader(file.path, project, folder).read(file.bytes, warnings);
}

} // namespace tilestride
