#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/kept_cells.h"
#include "core/formats/tiled/linked_files.h"
#include "core/formats/tiled/markers.h"
#include "core/formats/tiled/objects.h"
#include "core/formats/tiled/patching.h"
#include "core/formats/tiled/terrain_sets.h"

namespace tilestride::tiled {
namespace {

/// The highest "id" among the layers below a record, or among their objects.
int highestId(const QJsonObject& parent, bool ofObjects)
{
    int highest = 0;
    for (const QJsonValue layer : parent["layers"].toArray()) {
        highest =
            std::max({highest, ofObjects ? 0 : plainIdOf(layer.toObject()), highestId(layer.toObject(), ofObjects)});
        for (const QJsonValue object : ofObjects ? layer["objects"].toArray() : QJsonArray())
            highest = std::max(highest, plainIdOf(object.toObject()));
    }
    return highest;
}

bool isFirstWithItsId(const QJsonObject& record, QSet<int>& seen)
{
    const int id = plainIdOf(record);
    const bool isFirst = id != 0 && !seen.contains(id);
    seen.insert(id);
    return isFirst;
}

class LevelReader {
public:
    LevelReader(MapFile map, const QString& path, Reading reading)
        : m_map(std::move(map)), m_reading(reading), m_log{path}, m_home(folderOf(path))
    {
    }

    Result<Blueprint> read()
    {
        TILESTRIDE_CHECK(readHead());
        QJsonObject& root = m_map.root;
        Level& level = m_plan.level;
        const QJsonObject kept = m_reading == Reading::First ? withSampledCells(m_map).json() : QJsonObject();
        m_map.kept = {};
        if (m_reading != Reading::Again)
            readLinkedFiles(m_map, m_log);
        m_classes = Classes(root);
        m_frame.emplace(root, level, m_bounds.topLeft());
        m_tilesets.emplace(root, level.lattice(), m_log);
        m_objects.emplace(root, *m_tilesets, m_home, *m_frame);
        const SortedProperties sorted = sortWithClass(root.take("properties").toArray(), root, Owner::Map);
        m_tilesets->readChanges(sorted.traits[tileChangesTrait].toString(), m_home, m_log);
        applyTraits(level.settings, sorted.traits);
        level.name = sorted.traits[nameTrait].toString();
        level.properties = propertiesFrom(sorted.others, m_home, m_log);
        if (m_log.error)
            return fail(*m_log.error);
        takeMarkers(root, level, *m_frame, m_log);

        // Where there is no room for all tiles, those in use come first.
        const bool allFit = tileCount() <= limits::legendTiles;
        if (allFit)
            offerTiles();
        m_legend.id = LegendId::make();
        level.layers = readLayers(root, 0);
        if (tileLayers(level.layers).empty()) { // A level needs one.
            level.layers.insert(level.layers.begin(), makeTileLayer(defaultLayerName(0), m_legend.id, level.size));
            level.layers.front().foreign = {{"@added", true}};
            countLayer();
        }
        keepTilesOfTerrainSets();
        if (!allFit) {
            offerTiles();
            warnOf("limit", fmt(Tr::tr("the tilesets have more than %1 tiles, so not all unused ones are offered"),
                                limits::legendTiles));
        }
        if (m_strayGid != 0)
            warnOf("unknown-key",
                   fmt(Tr::tr("no tileset has a picture for some tiles, such as gid %1; they are kept, and "
                              "drawn as swatches"),
                       m_strayGid));
        if (!m_roundedTiles.isEmpty())
            warnOf(
                "collision-rounded",
                fmt(Tr::tr("in play, the collision shapes of %1, such as “%2”, are rounded to boxes and slopes within "
                           "one cell; the tileset keeps them as drawn"),
                    counted(m_roundedTiles.size(), Tr::tr("%1 tile"), Tr::tr("%1 tiles")), m_roundedTiles.front()));
        if (m_log.error)
            return fail(*m_log.error);
        takeTerrainSets(m_legend, *m_tilesets);
        m_plan.project.legends.add(m_legend);
        root["@corner"] = toJson(m_bounds.topLeft());
        setIf(root, !sorted.spelling.isEmpty(), "@traits", sorted.spelling);
        level.origin.layout = m_home.relative(without(root, {"layers"}));
        takeSettingsFromLayout(level);
        setIf(level.origin.layout, !kept.isEmpty(), keptTextKey, kept);
        m_plan.warnings = m_log.warnings;
        return std::move(m_plan);
    }

private:
    void warnOf(const QString& code, const QString& message) { warn(m_log.warnings, {code, message, m_log.file}); }

    [[nodiscard]] SortedProperties sortWithClass(const QJsonArray& own, const QJsonObject& record, Owner owner) const
    {
        const SortedProperties given = m_classes.defaultsOf(record, owner);
        SortedProperties sorted = sortProperties(own, owner, given.traits);
        sorted.others = withInherited(sorted.others, given.others);
        return sorted;
    }

    Status readHead()
    {
        QJsonObject& root = m_map.root;
        Fields fields = fieldsOf(root, Tr::tr("the map"), m_log);
        if (fields.text("orientation") == "oblique")
            return fail(
                "orientation",
                Tr::tr("this map is oblique, and only orthogonal, isometric, staggered and hexagonal maps can be read"),
                m_log.file, m_log.line);
        const Tiling tiling = readOrientation(fields);
        const bool infinite = fields.flag("infinite");
        for (const char* key : {"width", "height", "tilewidth", "tileheight"})
            if (!fields.has(key) && (!infinite || key[0] == 't'))
                fields.reject(fmt(Tr::tr("it has no \"%1\""), key));
        LevelSettings& settings = m_plan.level.settings;
        settings.tileSize = {fields.integer("tilewidth", 1, 1, limits::tileSide),
                             fields.integer("tileheight", 1, 1, limits::tileSide)};
        settings.background = colorFrom(fields.value("backgroundcolor"));
        constexpr int most = std::numeric_limits<int>::max();
        const QSize declared(fields.integer("width", 1, 0, most), fields.integer("height", 1, 0, most));
        root["nextobjectid"] = std::max(fields.integer("nextobjectid", 1, 0, 1 << 30), highestId(root, true) + 1);
        root["nextlayerid"] = std::max(fields.integer("nextlayerid", 1, 0, 1 << 30), highestId(root, false) + 1);
        if (m_log.error)
            return fail(*m_log.error);
        for (const std::vector<Chunk>& layer : m_map.cells)
            for (const Chunk& chunk : layer)
                m_bounds |= infinite ? chunk.area : QRect();
        if (m_bounds.isNull())
            m_bounds = boundsOf(infinite ? declared.expandedTo({1, 1}) : declared);
        m_plan.level.size = m_bounds.size();
        settings.tiling = tiling.startingAt(plain(m_bounds.topLeft()));
        settings.grows = infinite;
        return limits::checkLevelSize(m_bounds.width(), m_bounds.height(), m_log.file).map_error([&](Problem problem) {
            problem.line = m_log.line;
            return problem;
        });
    }

    [[nodiscard]] qint64 tileCount() const
    {
        qint64 count = 0;
        for (const Tileset& tileset : m_tilesets->all)
            count += std::ssize(tileset.ids(count > limits::legendTiles ? 0 : limits::legendTiles + 1));
        return count;
    }

    void offerTiles()
    {
        const auto offer = [this](const Tileset& tileset, int id) {
            const quint32 gid = tileset.firstGid() + id;
            if (m_legend.tiles.size() < limits::legendTiles && m_tilesets->placeOf(gid).tileset == &tileset &&
                tileset.artOf(id).isWithinLimits())
                tileOf(gid);
        };
        for (const Tileset& tileset : m_tilesets->all) {
            for (const int id : tileset.ids(m_legend.tiles.size() < limits::legendTiles ? limits::legendTiles : 0))
                offer(tileset, id);
            for (const auto& [id, properties] : tileset.changes)
                offer(tileset, id);
        }
    }

    /// A save would take from a set the tiles that the legend lacks.
    void keepTilesOfTerrainSets()
    {
        for (const Tileset& tileset : m_tilesets->all)
            for (const TerrainSet& set : tileset.terrainSets())
                std::ignore =
                    withOtherTiles(set, [this](TileId gid) { return tileOf(static_cast<quint32>(gid.value)); });
    }

    SheetId sheetOf(Sheet wanted)
    {
        for (const SheetId id : m_sheets.values(wanted.image)) {
            wanted.id = id;
            if (m_plan.project.sheets[id] == wanted)
                return id;
        }
        wanted.id = {};
        return *m_sheets.insert(wanted.image, m_plan.project.sheets.add(wanted));
    }

    SpriteId spriteOf(quint32 gid)
    {
        if (m_sprites.contains(gid))
            return m_sprites[gid];
        const auto [tileset, id] = m_tilesets->placeOf(gid);
        const Art art = tileset ? tileset->artOf(id) : Art();
        if (art.frames.empty()) {
            m_strayGid = m_strayGid != 0 || (tileset && tileset->isMissing()) ? m_strayGid : gid;
            return m_sprites[gid] = {};
        }
        Sprite sprite{.name = tileset->plainName(id), .size = art.size, .offset = art.offset};
        if (!art.isWithinLimits())
            m_log.reject(fmt(Tr::tr("tile “%1” reaches further than %2 pixels, which is the limit"), sprite.name,
                             limits::spriteSide));
        for (const Art::Still& still : art.frames)
            sprite.frames.push_back({sheetOf(still.sheet), still.rect, still.durationMs});
        return m_sprites[gid] = m_plan.project.sprites.add(std::move(sprite));
    }

    TileId tileOf(quint32 gid)
    {
        if (const auto known = m_tiles.constFind(gid); known != m_tiles.cend())
            return *known;
        if (m_legend.tiles.size() >= limits::legendTiles) {
            m_log.reject(fmt(Tr::tr("the map has too many different tiles: the limit is %1"), limits::legendTiles));
            return {};
        }
        Tile tile{.name = fmt("gid %1", gid), .foreign = {{"gid", qint64{gid}}}};
        tile.keys[KeyKind::Number] = gid - 1;
        if (const SpriteId sprite = spriteOf(gid))
            tile.looks = Looks{lookOf(sprite)};
        if (const auto [tileset, id] = m_tilesets->placeOf(gid); tileset) {
            const SortedProperties sorted = tileset->properties(id);
            tile.name = sorted.traits[nameTrait].toString(tileset->plainName(id));
            tile.passage = passageIn(sorted.traits);
            tile.role = roleIn(sorted.traits);
            tile.mechanics = mechanicsIn(sorted.traits);
            if (tile.passage == Passage::Blocked && tileset->collisionOf(id).isRounded)
                m_roundedTiles << tile.name;
            const QString map = std::exchange(m_log.file, tileset->source().isEmpty() ? m_log.file : tileset->source());
            tile.properties = propertiesFrom(withInherited(sorted.others, tileset->classProperties(id)), m_home, m_log);
            m_log.file = map;
        }
        return m_tiles[gid] = m_legend.tiles.add(std::move(tile));
    }

    void countLayer()
    {
        if (++m_layerCount > limits::layers)
            m_log.reject(fmt(Tr::tr("a level holds at most %1 layers"), limits::layers));
    }

    Layers readLayers(const QJsonObject& parent, int depth)
    {
        Layers layers;
        for (const auto& item : parent["layers"].toArray()) {
            const QJsonObject record = item.toObject();
            Fields fields = fieldsOf(record, fmt(Tr::tr("layer “%1”"), record["name"].toString()), m_log);
            countLayer();
            if (depth > limits::layerNesting)
                fields.reject(
                    fmt(Tr::tr("groups are nested more than %1 deep, which is the limit"), limits::layerNesting));
            if (m_log.error)
                break;
            layers.push_back(readLayer(record, fields, depth));
        }
        return layers;
    }

    Layer readLayer(const QJsonObject& record, Fields& fields, int depth)
    {
        const auto number = [&](const char* key, double fallback) {
            return fields.number(key, fallback, -Fields::largest, Fields::largest);
        };
        const SortedProperties sorted = sortWithClass(fields.list("properties"), record, Owner::Layer);
        const QString type = fields.text("type");
        // Before layers had offsets, an image layer had its place in "x" and "y".
        const bool hasOldPlace =
            type == "imagelayer" && !record.contains("offsetx") && (number("x", 0) != 0 || number("y", 0) != 0);
        const QPointF offset =
            QPointF(number(hasOldPlace ? "x" : "offsetx", 0), number(hasOldPlace ? "y" : "offsety", 0)) -
            (type == "imagelayer" ? m_frame->cornerPixels() : QPointF());
        if (std::max(std::abs(offset.x()), std::abs(offset.y())) > Fields::largest)
            fields.reject(fmt(Tr::tr("it lies more than %1 pixels from the level"), Fields::largest));
        Layer layer{.id = LayerId::make(),
                    .name = fields.text("name"),
                    .visible = fields.flag("visible", true),
                    .locked = fields.flag("locked"),
                    .aboveHero = sorted.traits.contains("aboveHero"),
                    .opacity = fields.number("opacity", 1, 0, 1),
                    .offset = m_log.error ? QPoint() : offset.toPoint(),
                    .solid = sorted.traits.contains("passage"),
                    .tint = colorFrom(record["tintcolor"]),
                    .parallax = {number("parallaxx", 1), number("parallaxy", 1)},
                    .byDepth = sorted.traits.contains("byDepth")};
        if (type == "tilelayer") {
            layer.content = TileLayer{m_legend.id, seedFromName(layer.name), readCells(record)};
        } else if (type == "objectgroup") {
            layer.content = readObjects(record);
        } else if (type == "imagelayer") {
            const Sheet sheet{.image = imagePathOf(without(record, {"name"})),
                              .transparent = colorFrom(record["transparentcolor"])};
            layer.content = ImageLayer{sheet.image.isEmpty() ? SheetId() : sheetOf(sheet), fields.flag("repeatx"),
                                       fields.flag("repeaty")};
        } else if (type == "group") {
            layer.content = GroupLayer{readLayers(record, depth + 1)};
        } else {
            fields.expect("type", Tr::tr("tilelayer, objectgroup, imagelayer or group"), record["type"]);
        }
        layer.properties = propertiesFrom(sorted.others, m_home, m_log);
        QJsonObject kept =
            without(record, {"name",    "type",      "x",          "y",       "width",     "height",    "startx",
                             "starty",  "visible",   "locked",     "opacity", "parallaxx", "parallaxy", "repeatx",
                             "repeaty", "draworder", "properties", "layers",  "objects",   "@cells"});
        setIf(kept, !sorted.spelling.isEmpty(), "@traits", sorted.spelling);
        setIf(kept, hasOldPlace, "@oldPlace", true);
        setIf(kept, type == "tilelayer" && !record.contains("@cells"), "@noCells", true);
        setIf(kept, record.contains("@cells") && (m_reading == Reading::Again || m_map.root.value("infinite").toBool()),
              "@chunks", record["@cells"]);
        if (!isFirstWithItsId(record, m_layerIds))
            kept[oddIdKey] = true;
        layer.foreign = m_home.relative(kept);
        takeBlendFromForeign(layer);
        return layer;
    }

    Grid readCells(const QJsonObject& record)
    {
        Grid cells(m_bounds.size());
        if (!record.contains("@cells"))
            return cells;
        m_map.root["@spelling"] = QJsonObject{{"encoding", record["encoding"]}, {"compression", record["compression"]}};
        if (m_reading == Reading::Again)
            return cells;
        const ProgressPart half(1, 2);
        const ProgressPart part(record["@cells"].toInt(), std::ssize(m_map.cells));
        bool cut = false;
        std::vector<CellContent> row(m_bounds.width());
        for (const Chunk& chunk : std::exchange(m_map.cells[record["@cells"].toInt()], {})) {
            const QRect area = chunk.area.translated(-m_bounds.topLeft());
            const bool wholeRows = area.left() == 0 && area.width() == m_bounds.width();
            for (int y = area.top(); y <= area.bottom() && !m_log.error; ++y) {
                reportProgress(y, m_bounds.height());
                const auto gids =
                    std::span(chunk.gids).subspan(indexOf({0, y - area.top()}, area.size()), area.width());
                if (wholeRows && y >= 0 && y < m_bounds.height()) {
                    std::ranges::transform(gids, row.begin(), [this](quint32 each) { return contentOf(each); });
                    cells.writeRow(y, row);
                    continue;
                }
                for (int x = area.left(); x <= area.right(); ++x) {
                    const CellContent content = contentOf(gids[x - area.left()]);
                    if (content && cells.bounds().contains(x, y))
                        cells.set({x, y}, content);
                    else
                        cut = cut || content;
                }
            }
        }
        if (cut)
            warnOf("cells-outside",
                   fmt(Tr::tr("layer “%1” has cells outside the map, which are left out"), record["name"].toString()));
        return cells;
    }

    CellContent contentOf(quint32 gid)
    {
        auto& [cachedGid, content] = m_recent[(gid ^ gid >> 20) % m_recent.size()];
        if (cachedGid != gid) [[unlikely]] {
            cachedGid = gid;
            content = CellContent((gid & gidMask) == 0 ? TileId() : tileOf(gid & gidMask),
                                  flipsOfGid(gid, m_plan.level.settings.tiling));
        }
        return content;
    }

    /// It follows from what the object is, so that the map gives the same ids each time, and none that Tiled gives.
    ObjectId idForUnnumbered(const QJsonObject& object)
    {
        const quint32 content =
            hashOf(jsonText(QJsonArray{object["name"], object["gid"], object["x"], object["y"]}).toUtf8());
        return {(quint64{++m_unnumbered[content]} << 32 | content) & ObjectId::last().value};
    }

    ObjectLayer readObjects(const QJsonObject& record)
    {
        ObjectLayer layer{{}, record["draworder"] != "index", colorFrom(record["color"])};
        for (const auto& item : record["objects"].toArray()) {
            quint32 gid = 0;
            MapObject object = m_objects->read(item.toObject(), gid, m_log);
            object.sprite = gid == 0 ? SpriteId() : spriteOf(gid);
            if (!isFirstWithItsId(item.toObject(), m_objectIds)) {
                object.id = idForUnnumbered(item.toObject());
                object.foreign[oddIdKey] =
                    item.toObject().contains("id") ? QJsonArray{item.toObject().value("id")} : QJsonArray();
            }
            layer.objects.add(std::move(object));
        }
        return layer;
    }

    MapFile m_map;
    Reading m_reading;
    Classes m_classes;
    ReadLog m_log;
    Paths m_home;
    Blueprint m_plan;
    QRect m_bounds; ///< Of the level, among the map's cells.
    std::optional<MapFrame> m_frame;
    std::optional<Tilesets> m_tilesets;
    std::optional<ObjectCodec> m_objects;
    Legend m_legend;
    QHash<quint32, TileId> m_tiles;
    std::array<std::pair<quint32, CellContent>, 4096>
        m_recent{}; ///< In front of `m_tiles`, which is too slow for each cell.
    QHash<quint32, SpriteId> m_sprites;
    QMultiHash<QString, SheetId> m_sheets;
    QSet<int> m_objectIds;
    QHash<quint32, quint32> m_unnumbered; ///< How many objects have had each content.
    QSet<int> m_layerIds;
    quint32 m_strayGid = 0;
    QStringList m_roundedTiles;
    int m_layerCount = 0;
};

} // namespace

Result<Blueprint> levelFrom(MapFile map, const QString& path, Reading reading)
{
    return LevelReader(std::move(map), path, reading).read();
}

} // namespace tilestride::tiled
