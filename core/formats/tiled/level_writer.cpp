#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/game_images.h"
#include "core/formats/tiled/cell_codec.h"
#include "core/formats/tiled/chunks.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/markers.h"
#include "core/formats/tiled/numbering.h"
#include "core/formats/tiled/patching.h"
#include "core/formats/tiled/terrain_sets.h"
#include "core/formats/tiled/tileset_files.h"
#include "core/formats/tiled/world_file.h"
#include "core/images/embedded_images.h"

namespace tilestride::tiled {
namespace {

/// Some features are drawn or filled in. An export needs no more, but a map that is opened again no longer has them.
void noteWhatIsOnlyApplied(Writing& writing)
{
    writing.instead = {{Feature::Transitions, Tr::tr("they become plain tiles")},
                       {Feature::RandomLooks, Tr::tr("they become plain tiles")},
                       {Feature::Rules, Tr::tr("they become plain tiles")},
                       {Feature::RandomSeed, Tr::tr("its picks become plain tiles")},
                       {Feature::TileExits, Tr::tr("those of tiles become placed doors")},
                       {Feature::ObjectTypes, Tr::tr("each object gets its type's values")}};
    for (const Feature feature : writing.inPlace ? QList<Feature>() : writing.instead.keys())
        writing.lacking.erase(feature);
    writing.instead[Feature::Choices] = Tr::tr("the chosen one becomes text");
    writing.instead[Feature::Lists] = Tr::tr("each becomes JSON text");
    writing.instead[Feature::FarReferences] = Tr::tr("they are left empty");

    // A tile's number is its gid less 1, and a new tile's is handed out with its gid.
    const auto hasOwnKeys = [](const Tile& tile) {
        const qint64 gid = tile.foreign["gid"].toInteger();
        return tile.keys[KeyKind::Color] || tile.keys[KeyKind::Symbol] ||
               (gid > 0 && tile.keys[KeyKind::Number] != gid - 1);
    };
    if (std::ranges::none_of(legendsOf(writing.level), [&](LegendId id) {
            return writing.project.legends[id].tiles.findIf(hasOwnKeys) != nullptr;
        }))
        writing.lacking.erase(Feature::TileKeys);
}

/// Tiled's numbers need not be whole, and stay as they are until the point is moved.
void setPoint(QJsonObject& record, const char* across, const char* down, QPoint point, QPointF shift)
{
    if ((QPointF(record.value(across).toDouble(), record.value(down).toDouble()) - shift).toPoint() == point)
        return;
    record[across] = point.x() + shift.x();
    record[down] = point.y() + shift.y();
}

/// In an origin: the ids that saves have given to new objects, doors and the start. A game may know them by those.
constexpr auto givenIdsKey = "@givenIds";

QJsonObject formerRoot(const Level& level, Paths& home)
{
    if (level.origin.layout.contains("@corner"))
        return home.absolute(without(level.origin.layout, {keptTextKey, worldKey, givenIdsKey}));
    return {{"type", "map"},
            {"width", level.size.width()},
            {"height", level.size.height()},
            {"version", "1.8"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"infinite", false},
            {"nextlayerid", 1},
            {"nextobjectid", 1}};
}

QSet<ObjectId> objectsReferredTo(const LevelView& view)
{
    QSet<ObjectId> ids;
    const auto gather = [&](const Properties& properties) {
        for (const Reference target : referencesIn(properties, {}))
            if (!target.level)
                ids.insert(target.object);
    };
    gather(view.level().properties);
    forEachLayer(view.level().layers, [&](const Layer& layer) {
        gather(layer.properties);
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            gather(object.properties);
    });
    return ids;
}

class LevelWriter {
public:
    LevelWriter(Writing& writing, const MapFile* kept, Cells cells)
        : m_writing(writing), m_kept(kept), m_cells(cells), m_looks(LevelView(writing.project, writing.level.id)),
          m_level(m_looks.view().level()),
          m_home(folderOf(m_level.origin.path.isEmpty() ? writing.target.path : m_level.origin.path)),
          m_root(formerRoot(m_level, m_home)), m_corner(cornerInMap(m_level)), m_frame(m_root, m_level, m_corner),
          m_classes(m_root), m_tilesets(m_root, m_level.lattice(), m_unheard),
          m_objects(m_root, m_tilesets, m_home, m_frame), m_speller{m_home, {}, m_root.value("nextobjectid").toInt(1)}
    {
    }

    Result<MapFile> write()
    {
        for (Tileset& tileset : m_tilesets.all)
            tileset.isSavedToo = m_writing.inPlace || m_cells == Cells::LeaveOut;
        m_tilesets.readChanges(
            sortProperties(m_root.value("@traits").toArray(), Owner::Map).traits[tileChangesTrait].toString(), m_home,
            m_unheard);
        numberObjects();
        auto numbering = numberTiles(m_writing, m_looks, m_tilesets, m_objects, m_speller);
        TILESTRIDE_CHECK(numbering);
        m_numbering = std::move(*numbering);
        giveTerrainSets(m_tilesets, m_numbering.terrainSets, m_writing.losses);
        m_root["layers"] = layersOf(m_level.layers);
        const auto giveId = [this](QJsonObject& record, const char* kind, bool isNew, const QString& owner) {
            if (!record.contains("id") && (isNew || !m_kept))
                record["id"] = owner.isEmpty() ? nextId(kind) : lastingObjectId(owner);
        };
        addMarkers(m_root, m_looks.view(), m_frame, giveId, m_writing.losses);
        if (m_writing.inPlace)
            TILESTRIDE_CHECK(saveTilesetFiles(m_tilesets, m_writing));
        if (m_writing.inPlace && m_givenIds != m_level.origin.layout[givenIdsKey].toObject())
            (m_writing.layouts[m_level.id] = m_level.origin.layout)[givenIdsKey] = m_givenIds;
        Paths target(folderOf(m_writing.target.path));
        writeHead(target);
        noteWhatIsOnlyApplied(m_writing);
        if (!m_writing.inPlace)
            m_speller.lacking.erase(Feature::Ranges);
        m_writing.lacking.merge(m_speller.lacking);
        noteWhatIsInherited();
        m_map.root = target.relative(without(m_root, {"@templates", "@classes"}));
        return std::move(m_map);
    }

private:
    void noteWhatIsInherited()
    {
        if (m_objects.lostLooks)
            warn(m_writing.losses, {"not-held", Tr::tr("in Tiled, an object's tile says how it fills its box and which "
                                                       "parts of it block, so some objects will differ")});
        if (!m_speller.unremovable.isEmpty() && m_level.origin.layout.contains(keptTextKey))
            warn(m_writing.losses, {"not-held", fmt(Tr::tr("a property that comes from a class or a tile cannot be "
                                                           "taken away, so these will be back: %1"),
                                                    excerpt(m_speller.unremovable.join(", ")))});
    }

    [[nodiscard]] bool isInfinite() const { return m_level.settings.grows; }

    int nextId(const char* kind)
    {
        const QString key = fmt("next%1id", kind);
        const int id = m_root.value(key).toInt(1);
        m_root[key] = id + 1;
        return id;
    }

    int lastingObjectId(const QString& owner)
    {
        if (!m_givenIds.contains(owner))
            m_givenIds[owner] = nextId("object");
        return m_givenIds.value(owner).toInt();
    }

    void numberObjects()
    {
        for (const QJsonValue id : std::as_const(m_givenIds))
            m_root["nextobjectid"] = std::max(m_root.value("nextobjectid").toInt(1), std::min(id.toInt(), 1 << 30) + 1);
        const QSet<ObjectId> needIds = objectsReferredTo(m_looks.view());
        for (const Layer& layer : m_looks.view().allLayers())
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                if (m_kept && object.foreign.contains(oddIdKey) && !needIds.contains(object.id))
                    m_keepOddIds.insert(object.id);
                else if (m_speller.idOf(object.id) == 0)
                    m_speller.objectIds[object.id] = lastingObjectId(object.id.text());
    }

    void writeHead(Paths& target)
    {
        if (!isInfinite()) {
            m_root["width"] = m_level.size.width();
            m_root["height"] = m_level.size.height();
        }
        Tiling tiling = m_frame.tiling();
        const QSize tile = m_level.settings.tileSize;
        tiling.side = std::min(tiling.side, tiling.byColumns ? tile.width() : tile.height());
        writeOrientation(m_root, tiling);
        if (!m_kept && !tiling.isSquare() && (tile.width() % 2 == 1 || tile.height() % 2 == 1))
            warn(m_writing.losses,
                 {"not-held", Tr::tr("Tiled may show seams between such cells unless the tile size is even")});
        m_root["infinite"] = isInfinite();
        m_root["tilewidth"] = m_level.settings.tileSize.width();
        m_root["tileheight"] = m_level.settings.tileSize.height();
        if (m_level.settings.drawOrder != DrawOrder::RightDown)
            m_root["renderorder"] = drawOrderNames.at(static_cast<int>(m_level.settings.drawOrder));
        setColor(m_root, "backgroundcolor", m_level.settings.background);
        const QSize view = m_level.settings.viewport;
        const QPoint usualOrigin =
            hasParallax(m_level) ? QPoint(view.width() / 2, view.height() / 2) : -m_frame.cornerPixels().toPoint();
        setPoint(m_root, "parallaxoriginx", "parallaxoriginy", m_level.settings.parallaxOrigin.value_or(usualOrigin),
                 m_frame.cornerPixels());
        QJsonArray tilesets;
        for (const Tileset& tileset : m_tilesets.all)
            tilesets.append(tileset.written());
        m_root["tilesets"] = tilesets;

        const QJsonArray spelling = m_root.take("@traits").toArray();
        const Traits spelled = sortProperties(spelling, Owner::Map).traits;
        const QJsonValue world = m_level.origin.layout[worldKey];
        LevelSettings settings = m_level.settings;
        if (m_writing.inPlace && world.isObject()) { // The world says where the map lies.
            LevelSettings former;
            applyTraits(former, spelled);
            settings.place = former.place;
        }
        Traits traits = traitsOf(settings);
        const QString naturalName = world["name"].toString(stemOf(m_writing.target.path));
        setIf(traits, spelled.contains(nameTrait) || (m_writing.inPlace && m_level.name != naturalName), nameTrait,
              m_level.name);
        const QString changes = m_tilesets.changesText(target);
        setIf(traits, !changes.isEmpty(), tileChangesTrait, changes);
        writeProperties(m_root, Owner::Map, m_level.properties, traits, spelling);
    }

    void writeProperties(QJsonObject& record, Owner owner, const Properties& own, const Traits& traits,
                         const QJsonArray& spelling)
    {
        const SortedProperties given = m_classes.defaultsOf(record, owner);
        QJsonArray properties = m_speller.spell(own, given.others);
        spellTraits(properties, owner, traits, spelling, given.traits);
        setIf(record, !properties.isEmpty(), "properties", properties);
    }

    QJsonArray layersOf(const Layers& layers)
    {
        QJsonArray records;
        for (const Layer& layer : layers) {
            const TileLayer* tiles = layer.tiles();
            if (tiles && layer.foreign.contains("@added") && layer.name == defaultLayerName(0) &&
                layer.properties.empty() && tiles->cells.isEmpty())
                ++m_tileLayers;
            else
                records.append(recordOf(layer));
        }
        return records;
    }

    QJsonObject recordOf(const Layer& layer)
    {
        QJsonObject record = m_home.absolute(layer.foreign);
        const int id = record.value("id").toInt();
        const bool ownsId = id > 0 && id < m_level.origin.layout["nextlayerid"].toInt() && !m_layerIds.contains(id);
        if (!m_kept || !record.contains(oddIdKey))
            record["id"] = *m_layerIds.insert(ownsId ? id : nextId("layer"));
        record["name"] = layer.name;
        record["x"] = 0;
        record["y"] = 0;
        record["visible"] = layer.visible;
        record["opacity"] = layer.opacity;
        setIf(record, layer.locked, "locked", true);
        setIf(record, layer.parallax.x() != 1, "parallaxx", layer.parallax.x());
        setIf(record, layer.parallax.y() != 1, "parallaxy", layer.parallax.y());
        setColor(record, "tintcolor", layer.tint);
        if (layer.blend != Blend::Normal)
            record["mode"] = blendNames.at(static_cast<int>(layer.blend));
        const bool hasOldPlace = m_kept && record.contains("@oldPlace");
        setPoint(record, hasOldPlace ? "x" : "offsetx", hasOldPlace ? "y" : "offsety", layer.offset,
                 layer.image() ? m_frame.cornerPixels() : QPointF());
        Traits traits = traitsOf(layer.solid ? Passage::Blocked : Passage::Unset, Role::None);
        setIf(traits, layer.aboveHero, "aboveHero", true);
        setIf(traits, layer.byDepth, "byDepth", true);
        writeProperties(record, Owner::Layer, layer.properties, traits, record.take("@traits").toArray());

        if (layer.tiles()) {
            writeCells(record, layer);
        } else if (layer.objects()) {
            writeObjects(record, *layer.objects());
        } else if (layer.image()) {
            writeImage(record, *layer.image());
        } else {
            record["type"] = "group";
            record["layers"] = layersOf(layer.group()->layers);
        }
        return record;
    }

    void writeCells(QJsonObject& record, const Layer& layer)
    {
        const bool hasSpelling =
            layer.foreign.contains("encoding") || layer.foreign.contains("id") || layer.foreign.contains(oddIdKey);
        GidRows rows = std::move(m_numbering.layers[m_tileLayers++]);
        record["type"] = "tilelayer";
        record["width"] = m_level.size.width();
        record["height"] = m_level.size.height();
        if (const QJsonObject usual = m_root.value("@spelling").toObject(); !hasSpelling)
            for (const char* key : {"encoding", "compression"})
                setIf(record, usual[key].isString(), key, usual[key]);
        if (m_kept && record.contains("@noCells") && !rows)
            return;
        if (m_kept && m_kept->isJson && record.value("encoding") == "xml")
            record.remove("encoding");
        record["@cells"] = static_cast<int>(m_map.cells.size());
        if (isInfinite()) {
            record["startx"] = m_corner.x();
            record["starty"] = m_corner.y();
        }
        std::vector<Chunk>& chunks = m_map.cells.emplace_back();
        if (m_cells == Cells::LeaveOut) {
            for (const QRect& area : formerChunks(layer))
                chunks.push_back({area});
            if (!isInfinite() && !chunks.empty()) { // It may have had another size than the map.
                record["width"] = chunks.front().area.width();
                record["height"] = chunks.front().area.height();
                record["x"] = chunks.front().area.x();
                record["y"] = chunks.front().area.y();
            }
            return;
        }
        if (!rows)
            rows = [](int, std::span<quint32> row) { std::ranges::fill(row, 0); };
        Chunk whole{
            .area = m_level.bounds().translated(m_corner), .encoding = encodingOf(record), .rows = std::move(rows)};
        if (!m_kept || isInfinite() || whole.encoding != "csv")
            whole = std::move(whole).filled();
        if (!isInfinite())
            return chunks.push_back(std::move(whole));
        const QJsonValue wanted = m_root.value("editorsettings")["chunksize"];
        const QSize size(std::clamp(wanted["width"].toInt(16), 4, limits::levelSide),
                         std::clamp(wanted["height"].toInt(16), 4, limits::levelSide));
        chunks = cutIntoChunks(whole, formerChunks(layer), size, m_map.cells.size() == 1 && !formerChunksShowSize());
    }

    [[nodiscard]] QList<QRect> formerChunks(const Layer& layer) const
    {
        QList<QRect> areas;
        if (const auto position = static_cast<std::size_t>(layer.foreign["@chunks"].toInt(-1));
            m_kept && position < m_kept->cells.size())
            for (const Chunk& chunk : m_kept->cells[position])
                areas << chunk.area;
        return areas;
    }

    /// An infinite map is as large as its chunks together, or with none as it says.
    [[nodiscard]] bool formerChunksShowSize() const
    {
        const QRect area = m_level.bounds().translated(m_corner);
        QRect shown;
        bool isEmpty = true;
        for (const Layer* layer : tileLayers(m_level.layers)) {
            isEmpty = isEmpty && layer->tiles()->cells.isEmpty();
            for (const QRect& chunk : formerChunks(*layer))
                shown |= chunk & area;
        }
        return area ==
               (shown.isNull() && isEmpty ? QRect(0, 0, m_root["width"].toInt(), m_root["height"].toInt()) : shown);
    }

    void writeObjects(QJsonObject& record, const ObjectLayer& layer)
    {
        const ObjectTypes& types = m_writing.project.objectTypes;
        QJsonArray objects;
        for (const MapObject& object : layer.objects) {
            const MapObject whole = withTypeFilledIn(object, types);
            QJsonObject written = m_objects.write(whole, m_numbering.objects.value(&object), m_speller);
            const int id = m_speller.idOf(object.id); // A copied layer may repeat its objects' ids.
            if (const QJsonArray odd = object.foreign[oddIdKey].toArray(); m_keepOddIds.contains(object.id))
                setIf(written, !odd.isEmpty(), "id", odd.at(0));
            else
                written["id"] = *m_objectIds.insert(m_objectIds.contains(id) ? nextId("object") : id);
            objects.append(written);
        }
        record["type"] = "objectgroup";
        record["draworder"] = layer.topDown ? "topdown" : "index";
        record["objects"] = objects;
        setColor(record, "color", layer.color);
    }

    void writeImage(QJsonObject& record, const ImageLayer& layer)
    {
        const Sheet* found = m_writing.project.sheets.find(layer.sheet);
        const Sheet sheet = found ? *found : Sheet();
        if (imagePathOf(without(record, {"name"})) != sheet.image) {
            record = without(record, {"imagewidth", "imageheight", "@xml"});
            record["image"] = imageForGames(m_writing, sheet, SheetExtent::FirstFrame);
            if (isEmbeddedImage(sheet.image)) {
                const QString file =
                    fmt("%1/%2.layer%3.%4", folderOf(m_writing.target.path), stemOf(m_writing.target.path),
                        record.value("id").toInt(), suffixOf(sheet.image));
                m_writing.files.push_back({file, embeddedImageBytes(sheet.image)});
                record["image"] = file;
            }
        }
        record["type"] = "imagelayer";
        record["image"] = record.value("image").toString();
        setColor(record, "transparentcolor", sheet.transparent);
        setIf(record, layer.repeatsAcross, "repeatx", true);
        setIf(record, layer.repeatsDown, "repeaty", true);
    }

    Writing& m_writing;
    const MapFile* m_kept;
    Cells m_cells;
    LookResolver m_looks;
    const Level& m_level;
    Paths m_home;
    QJsonObject m_root;
    Cell m_corner;
    MapFrame m_frame;
    ReadLog m_unheard; ///< The tilesets were checked when they were read.
    Classes m_classes;
    Tilesets m_tilesets;
    ObjectCodec m_objects;
    PropertySpeller m_speller;
    Numbering m_numbering;
    MapFile m_map;
    QJsonObject m_givenIds = m_level.origin.layout[givenIdsKey].toObject();
    QSet<int> m_layerIds;
    QSet<int> m_objectIds;
    QSet<ObjectId> m_keepOddIds;
    int m_tileLayers = 0;
};

} // namespace

Cell cornerInMap(const Level& level)
{
    const QJsonValue read = level.origin.layout["@corner"];
    return level.settings.grows && read.isArray() ? Cell(read[0].toInt(), read[1].toInt()) + level.origin.cornerMoved
                                                  : Cell();
}

Result<MapFile> mapFrom(Writing& writing, const MapFile* kept)
{
    return LevelWriter(writing, kept, Cells::Read).write();
}

Result<MapFile> mapWithoutCellsFrom(Writing& writing, const MapFile& kept)
{
    return LevelWriter(writing, &kept, Cells::LeaveOut).write();
}

} // namespace tilestride::tiled
