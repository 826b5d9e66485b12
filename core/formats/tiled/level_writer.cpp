#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/markers.h"
#include "core/formats/tiled/numbering.h"

namespace tilestride::tiled {
namespace {

/// Some features are drawn or filled in. An export needs no more, but a map that is opened again no longer has them.
void noteWhatIsOnlyApplied(Writing& writing)
{
    writing.instead = {{Feature::Transitions, tr("they become plain tiles")},
                       {Feature::RandomLooks, tr("they become plain tiles")},
                       {Feature::RandomSeed, tr("its picks become plain tiles")},
                       {Feature::TileExits, tr("those of tiles become placed doors")},
                       {Feature::ObjectTypes, tr("each object gets its type's values")}};
    for (const Feature feature : writing.inPlace ? QList<Feature>() : writing.instead.keys())
        writing.lacking.erase(feature);
    writing.instead[Feature::Choices] = tr("the chosen one becomes text");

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

QJsonObject formerRoot(const Level& level, Paths& home)
{
    if (level.origin.layout.contains("@corner"))
        return home.absolute(level.origin.layout);
    return {{"type", "map"},
            {"version", "1.8"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"infinite", false},
            {"nextlayerid", 1},
            {"nextobjectid", 1}};
}

class LevelWriter {
public:
    explicit LevelWriter(Writing& writing)
        : m_writing(writing), m_looks(LevelView(writing.project, writing.level.id)), m_level(m_looks.view().level()),
          m_home(folderOf(m_level.origin.path.isEmpty() ? writing.target.path : m_level.origin.path)),
          m_root(formerRoot(m_level, m_home)), m_corner(cornerInMap(m_root, m_level.origin)),
          m_tilesets(m_root.value("tilesets").toArray(), m_level.settings.tileSize, m_unheard),
          m_objects(m_root, m_tilesets, m_home, cornerPixels()),
          m_speller{m_home, {}, m_root.value("nextobjectid").toInt(1)}
    {
    }

    Result<MapFile> write()
    {
        numberObjects();
        auto numbering = numberTiles(m_writing, m_looks, m_tilesets, m_objects, m_speller);
        TILESTRIDE_CHECK(numbering);
        m_numbering = std::move(*numbering);
        m_root["layers"] = layersOf(m_level.layers);
        addMarkers(
            m_root, m_looks.view(), m_corner, [this](const char* kind) { return nextId(kind); }, m_writing.losses);
        Paths target(folderOf(m_writing.target.path));
        writeHead(target);
        noteWhatIsOnlyApplied(m_writing);
        if (m_speller.sawChoices)
            m_writing.lacking.insert(Feature::Choices);
        m_map.root = target.relative(without(m_root, {"@templates"}));
        return std::move(m_map);
    }

private:
    [[nodiscard]] QPointF cornerPixels() const
    {
        const QSizeF tile = m_level.settings.tileSize;
        return {m_corner.x() * tile.width(), m_corner.y() * tile.height()};
    }

    [[nodiscard]] bool isInfinite() const { return m_root["infinite"].toBool(); }

    int nextId(const char* kind)
    {
        const QString key = fmt("next%1id", kind);
        const int id = m_root.value(key).toInt(1);
        m_root[key] = id + 1;
        return id;
    }

    void numberObjects()
    {
        for (const Layer& layer : m_looks.view().allLayers())
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                if (m_speller.idOf(object.id) == 0)
                    m_speller.objectIds[object.id] = nextId("object");
    }

    void writeHead(Paths& target)
    {
        if (!isInfinite()) {
            m_root["width"] = m_level.size.width();
            m_root["height"] = m_level.size.height();
        }
        m_root["tilewidth"] = m_level.settings.tileSize.width();
        m_root["tileheight"] = m_level.settings.tileSize.height();
        if (m_level.settings.drawOrder != DrawOrder::RightDown)
            m_root["renderorder"] = drawOrderNames.at(static_cast<int>(m_level.settings.drawOrder));
        setColor(m_root, "backgroundcolor", m_level.settings.background);
        QJsonArray tilesets;
        for (const Tileset& tileset : m_tilesets.all)
            tilesets.append(tileset.written());
        m_root["tilesets"] = tilesets;

        const QJsonArray spelling = m_root.take("@traits").toArray();
        Traits traits = traitsOf(m_level.settings);
        const bool wasNamed = sortProperties(spelling, Owner::Map).traits.contains(nameTrait);
        setIf(traits, wasNamed || (m_writing.inPlace && m_level.name != stemOf(m_writing.target.path)), nameTrait,
              m_level.name);
        const QString changes = m_tilesets.changesText(target);
        setIf(traits, !changes.isEmpty(), tileChangesTrait, changes);
        writeProperties(m_root, Owner::Map, m_level.properties, traits, spelling);
    }

    void writeProperties(QJsonObject& record, Owner owner, const Properties& own, const Traits& traits,
                         const QJsonArray& spelling)
    {
        QJsonArray properties = m_speller.spell(own);
        spellTraits(properties, owner, traits, spelling);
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
        // Tiled's offsets need not be whole, and stay as they are until the layer is moved.
        const QPointF shift = layer.image() ? cornerPixels() : QPointF();
        if ((QPointF(record.value("offsetx").toDouble(), record.value("offsety").toDouble()) - shift).toPoint() !=
            layer.offset) {
            record["offsetx"] = layer.offset.x() + shift.x();
            record["offsety"] = layer.offset.y() + shift.y();
        }
        Traits traits = traitsOf(layer.solid ? Passage::Blocked : Passage::Unset, Role::None);
        setIf(traits, layer.aboveHero, "aboveHero", true);
        writeProperties(record, Owner::Layer, layer.properties, traits, record.take("@traits").toArray());

        if (layer.tiles()) {
            writeCells(record, layer.foreign.contains("encoding") || layer.foreign.contains("id"));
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

    void writeCells(QJsonObject& record, bool hasSpelling)
    {
        record["type"] = "tilelayer";
        record["width"] = m_level.size.width();
        record["height"] = m_level.size.height();
        if (const QJsonObject usual = m_root.value("@spelling").toObject(); !hasSpelling)
            for (const char* key : {"encoding", "compression"})
                setIf(record, usual[key].isString(), key, usual[key]);
        record["@cells"] = static_cast<int>(m_map.cells.size());
        std::vector<Chunk>& chunks = m_map.cells.emplace_back();
        Chunk whole{m_level.bounds().translated(m_corner), std::move(m_numbering.layers[m_tileLayers++])};
        if (!isInfinite())
            return chunks.push_back(std::move(whole));
        record["startx"] = m_corner.x();
        record["starty"] = m_corner.y();
        cutIntoChunks(whole, chunks);
    }

    /// Empty chunks are left out, but for two corners of the first layer, which keep the level's size.
    void cutIntoChunks(const Chunk& whole, std::vector<Chunk>& chunks) const
    {
        const QJsonValue wanted = m_root["editorsettings"]["chunksize"];
        const QSize size(std::clamp(wanted["width"].toInt(16), 4, limits::levelSide),
                         std::clamp(wanted["height"].toInt(16), 4, limits::levelSide));
        const auto placeOf = [&](Cell cell) {
            return Cell(floorDiv(cell.x(), size.width()), floorDiv(cell.y(), size.height()));
        };
        const QRect places(placeOf(whole.area.topLeft()), placeOf(whole.area.bottomRight()));
        forEachCell(places, [&](Cell place) {
            Chunk chunk{QRect(Cell(place.x() * size.width(), place.y() * size.height()), size) & whole.area};
            forEachCell(chunk.area.translated(-m_corner),
                        [&](Cell cell) { chunk.gids.push_back(whole.gids[indexOf(cell, m_level.size)]); });
            const bool marksSize =
                m_map.cells.size() == 1 && (place == places.topLeft() || place == places.bottomRight());
            if (marksSize || std::ranges::any_of(chunk.gids, [](quint32 gid) { return gid != 0; }))
                chunks.push_back(std::move(chunk));
        });
    }

    void writeObjects(QJsonObject& record, const ObjectLayer& layer)
    {
        const ObjectTypes& types = m_writing.project.objectTypes;
        QJsonArray objects;
        for (const MapObject& object : layer.objects) {
            const MapObject whole = withTypeFilledIn(object, types);
            QJsonObject written = m_objects.write(whole, m_numbering.objects.value(&object), m_speller);
            const int id = m_speller.idOf(object.id); // A copied layer may repeat its objects' ids.
            written["id"] = *m_objectIds.insert(m_objectIds.contains(id) ? nextId("object") : id);
            objects.append(written);
        }
        record["type"] = "objectgroup";
        record["draworder"] = layer.topDown ? "topdown" : "index";
        record["objects"] = objects;
        setColor(record, "color", layer.color);
    }

    void writeImage(QJsonObject& record, const ImageLayer& layer) const
    {
        const Sheet* found = m_writing.project.sheets.find(layer.sheet);
        const Sheet sheet = found ? *found : Sheet();
        if (locate(record.value("image").toString()) != sheet.image)
            record = without(record, {"image", "imagewidth", "imageheight"});
        record["type"] = "imagelayer";
        record["image"] = record.value("image").toString(sheet.image);
        setColor(record, "transparentcolor", sheet.transparent);
        setIf(record, layer.repeatsAcross, "repeatx", true);
        setIf(record, layer.repeatsDown, "repeaty", true);
    }

    Writing& m_writing;
    LookResolver m_looks;
    const Level& m_level;
    Paths m_home;
    QJsonObject m_root;
    Cell m_corner;
    ReadLog m_unheard; ///< The tilesets were checked when they were read.
    Tilesets m_tilesets;
    ObjectCodec m_objects;
    PropertySpeller m_speller;
    Numbering m_numbering;
    MapFile m_map;
    QSet<int> m_layerIds;
    QSet<int> m_objectIds;
    int m_tileLayers = 0;
};

} // namespace

Cell cornerInMap(const QJsonObject& root, const Origin& origin)
{
    const Cell read(root["@corner"][0].toInt(), root["@corner"][1].toInt());
    return root["infinite"].toBool() ? read + origin.cornerMoved : read;
}

Result<MapFile> mapFrom(Writing& writing)
{
    return LevelWriter(writing).write();
}

} // namespace tilestride::tiled
