#include "core/formats/tiled/engine_map.h"

#include "core/base/paths.h"
#include "core/base/unique_names.h"
#include "core/formats/cut/cutter.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/engine_collision.h"
#include "core/formats/tiled/markers.h"
#include "core/formats/tiled/objects.h"

namespace tilestride::tiled {

namespace {

QJsonObject engineProperty(const char* name, const QJsonValue& value)
{
    return {{"name", name}, {"type", value.isBool() ? "bool" : value.isDouble() ? "int" : "string"}, {"value", value}};
}

class EngineMapWriter {
public:
    explicit EngineMapWriter(Writing& writing)
        : m_writing(writing), m_cutter(writing, "plain"), m_view(m_cutter.view()), m_level(m_view.level()),
          m_lattice(m_level.lattice()), m_home(folderOf(writing.target.path)), m_root(head()),
          m_frame(m_root, m_level, {}), m_tilesets(m_root, m_lattice, m_unheard),
          m_objects(m_root, m_tilesets, m_home, m_frame), m_speller{m_home}
    {
    }

    Result<MapFile> write()
    {
        auto layers = m_cutter.gather();
        TILESTRIDE_CHECK(layers);
        for (const Layer& layer : m_view.allLayers())
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                m_speller.objectIds[object.id] = m_nextObject++;
        std::ranges::for_each(*layers, [this](DecalLayer& layer) { liftObjects(layer); });
        // Objects that are sorted by depth come after all that stands.
        std::vector<const Layer*> waiting;
        for (const DecalLayer& layer : *layers) {
            const ProgressPart part(&layer - layers->data(), std::ssize(*layers));
            addArt(layer);
            if (!layer.stands() && m_view.allLayers()[layer.layer].objects())
                waiting.push_back(&m_view.allLayers()[layer.layer]);
            if (layer.pass != DepthPass::Sorted || layer.stands())
                std::ranges::for_each(std::exchange(waiting, {}), [this](const Layer* each) { addObjects(*each); });
        }
        addMarks();
        const auto sheet = m_cutter.finish();
        TILESTRIDE_CHECK(sheet);
        numberTiles(*sheet);
        m_root["tilesets"] = QJsonArray{tilesetRecord(*sheet)};
        addStartAndDoors();
        setProperties(m_root, Owner::Map, m_level.properties, traitsOf(m_level.settings));
        m_root["nextlayerid"] = m_nextLayer;
        m_root["nextobjectid"] = m_nextObject;
        nameLosses();
        m_map.root = m_home.relative(m_root);
        return std::move(m_map);
    }

private:
    /// An object that stays one with its picture, which is a tile.
    struct Lifted {
        int tile = 0;
        QRect area;
        int order = 0;
    };

    [[nodiscard]] bool isIsometric() const { return m_lattice.tiling().shape == CellShape::Isometric; }

    [[nodiscard]] QJsonObject head() const
    {
        const LevelSettings& settings = m_level.settings;
        QJsonObject root{{"type", "map"},
                         {"version", "1.10"},
                         {"tiledversion", "1.10.2"},
                         {"renderorder", "right-down"},
                         {"infinite", false},
                         {"width", m_level.size.width()},
                         {"height", m_level.size.height()},
                         {"tilewidth", m_lattice.boxSize().width()},
                         {"tileheight", m_lattice.boxSize().height()}};
        writeOrientation(root, m_lattice.tiling());
        setColor(root, "backgroundcolor", settings.background);
        const QPoint origin =
            settings.parallaxOrigin.value_or(QPoint(settings.viewport.width() / 2, settings.viewport.height() / 2));
        const bool saysOrigin = settings.parallaxOrigin || hasParallax(m_level);
        setIf(root, saysOrigin, "parallaxoriginx", origin.x());
        setIf(root, saysOrigin, "parallaxoriginy", origin.y());
        return root;
    }

    /// As a tile, if scaling that to the object's box gives the same pixels.
    [[nodiscard]] std::optional<Flipbook> asTile(const Decal& decal) const
    {
        const MapObject& object = *m_view.allLayers()[decal.layer].objects()->objects.find(decal.object);
        Flipbook book = m_cutter.decals().books()[decal.book];
        // Excalibur scales an object's tile by its width alone.
        const bool scalesEvenly =
            book.first().width() * m_lattice.boxSize().height() == book.first().height() * m_lattice.boxSize().width();
        if (object.rotation != 0 || object.ground > 0 || object.text || !scalesEvenly || !book.loops ||
            (book.first().size() - object.size.toSize()).expandedTo({1, 1}) != QSize(1, 1))
            return std::nullopt;
        for (Flipbook::Page& page : book.pages) {
            const QImage tile = page.image.scaled(m_lattice.boxSize());
            if (tile.scaled(page.image.size()) != page.image)
                return std::nullopt;
            page.image = tile;
        }
        return book;
    }

    /// Takes out of a layer the objects that can be drawn over all that stays in it.
    void liftObjects(DecalLayer& layer)
    {
        if (std::ranges::none_of(layer.decals, [](const Decal& decal) { return bool(decal.object); }))
            return;
        std::vector<bool> covered(areaOf(m_level.size));
        QHash<int, int> tilesOfBooks;
        std::vector<Decal> kept;
        for (auto decal = layer.decals.rbegin(); decal != layer.decals.rend(); ++decal) {
            const QRect area = m_cutter.decals().areaOf(*decal);
            const QRect cells = m_lattice.cellsOver(area) & m_lattice.bounds();
            bool isFree = bool(decal->object);
            forEachCell(cells, [&](Cell cell) {
                isFree = isFree && (decal->isHidden || !covered[indexOf(cell, m_level.size)]);
            });
            if (isFree && !tilesOfBooks.contains(decal->book)) {
                const std::optional<Flipbook> book = asTile(*decal);
                tilesOfBooks[decal->book] = book ? m_cutter.tiles().add({*book}) : none;
            }
            if (isFree && tilesOfBooks[decal->book] != none) {
                m_lifted[decal->object] = {tilesOfBooks[decal->book], area,
                                           static_cast<int>(layer.decals.rend() - decal)};
                continue;
            }
            if (decal->isHidden) {
                m_losesHiddenArt = true;
                continue;
            }
            forEachCell(cells, [&](Cell cell) { covered[indexOf(cell, m_level.size)] = true; });
            kept.push_back(*decal);
        }
        layer.decals.assign(kept.rbegin(), kept.rend());
    }

    void setProperties(QJsonObject& record, Owner owner, const Properties& own, const Traits& traits)
    {
        QJsonArray properties = m_speller.spell(own);
        spellTraits(properties, owner, traits, {});
        setIf(record, !properties.isEmpty(), "properties", properties);
    }

    QJsonObject layerRecord(const Layer& layer, const QString& name, bool isAboveHero)
    {
        QJsonObject record{{"id", m_nextLayer++},     {"name", name}, {"x", 0}, {"y", 0}, {"opacity", 1},
                           {"visible", layer.visible}};
        setIf(record, layer.parallax.x() != 1, "parallaxx", layer.parallax.x());
        setIf(record, layer.parallax.y() != 1, "parallaxy", layer.parallax.y());
        setIf(record, layer.blend != Blend::Normal, "mode", blendNames.at(static_cast<int>(layer.blend)));
        if (layer.blend != Blend::Normal && layer.visible)
            m_blended << layer.name;
        setProperties(record, Owner::Layer, layer.properties, isAboveHero ? Traits{{"aboveHero", true}} : Traits());
        return record;
    }

    /// Until the sheet is laid out, a cell holds its tile's position, counted from 1.
    void addCells(QJsonObject record, const CutCells& cells)
    {
        std::vector<quint32> gids(areaOf(m_level.size));
        QJsonArray outside;
        for (const auto& [cell, tile] : cells) {
            if (m_level.bounds().contains(cell))
                gids[indexOf(cell, m_level.size)] = tile + 1;
            else
                outside.append(withTile({{"id", m_nextObject++}}, tile, m_lattice.boxOf(cell)));
        }
        QJsonObject beyond = record;
        record["type"] = "tilelayer";
        record["width"] = m_level.size.width();
        record["height"] = m_level.size.height();
        record["@cells"] = static_cast<int>(m_map.cells.size());
        m_map.cells.push_back({{m_level.bounds(), std::move(gids), "csv"}});
        m_layers.push_back(record);
        // Art that rises above the outermost diamonds or hexagons has no cell to be in.
        if (!outside.isEmpty()) {
            beyond["id"] = m_nextLayer++;
            beyond["name"] = m_names.claim(beyond["name"].toString() + " overhang");
            addObjectLayer(beyond, outside);
        }
    }

    void addObjectLayer(QJsonObject record, const QJsonArray& objects)
    {
        // Excalibur draws objects under all tiles unless it is told their place.
        record["properties"] = record.value("properties").toArray()
                               << engineProperty("zindex", qint64{std::ssize(m_layers)});
        record["type"] = "objectgroup";
        record["draworder"] = "index";
        record["objects"] = objects;
        m_layers.push_back(record);
    }

    [[nodiscard]] QJsonObject withTile(QJsonObject object, int tile, const QRectF& area) const
    {

        const QPointF foot = m_frame.toMap({isIsometric() ? area.center().x() : area.left(), area.bottom()});
        object["gid"] = tile + 1;
        object["x"] = foot.x();
        object["y"] = foot.y();
        object["width"] = area.width();
        object["height"] = area.height();
        object["rotation"] = 0;
        return without(object, {"ellipse", "point", "polygon", "polyline"});
    }

    void addArt(const DecalLayer& gathered)
    {
        if (gathered.stands()) {
            const std::vector<CutCells> parts = m_cutter.cutStanding(gathered, Cutter::Standing::FeetAndTops);
            addCells(layerRecord({}, m_names.claim("standing"), false), parts[0]);
            return addCells(layerRecord({}, m_names.claim("tops"), true), parts[1]);
        }
        const Layer& layer = m_view.allLayers()[gathered.layer];
        if (layer.objects() && gathered.decals.empty())
            return;
        QJsonObject record = layerRecord(layer, m_names.claim(layer.objects() ? layer.name + " art" : layer.name),
                                         layer.aboveHero || gathered.pass == DepthPass::Over);
        record["opacity"] = gathered.opacity;
        addCells(record, m_cutter.cut(gathered));
    }

    QJsonObject objectRecord(const MapObject& own, QPoint offset)
    {
        MapObject object = withTypeFilledIn(own, m_writing.project.objectTypes);
        if (object.text && !findProperty(object.properties, "text"))
            object.properties.push_back({"text", PropertyType::Text, object.text->words});
        object.shape = object.shape == ObjectShape::Sprite ? ObjectShape::Rectangle : object.shape;
        object.position += offset;
        object.foreign = {};
        object.text.reset();
        QJsonObject record = without(m_objects.write(object, 0, m_speller), {"opacity"});
        record["id"] = m_speller.idOf(own.id);
        const auto lifted = m_lifted.constFind(own.id);
        return lifted == m_lifted.constEnd() ? record : withTile(record, lifted->tile, lifted->area);
    }

    void addObjects(const Layer& layer)
    {
        std::vector<const MapObject*> inOrder;
        for (const MapObject& object : layer.objects()->objects)
            inOrder.push_back(&object);
        std::ranges::stable_sort(inOrder, {},
                                 [this](const MapObject* object) { return m_lifted.value(object->id).order; });
        QJsonArray objects;
        for (const MapObject* object : inOrder)
            objects.append(objectRecord(*object, layer.offset));
        addObjectLayer(layerRecord(layer, m_names.claim(layer.name), layer.aboveHero), objects);
    }

    /// On diamonds, one tile marks all that blocks.
    CutCells withOwnTileForExcalibur(CutCells blocked)
    {
        if (blocked.empty())
            return blocked;
        CutTile mark = m_cutter.tiles().all()[blocked.front().second];
        mark.isForExcalibur = true;
        const int own = m_cutter.tiles().add(std::move(mark));
        for (auto& [cell, tile] : blocked)
            tile = own;
        return blocked;
    }

    void addMarks()
    {
        const auto [blocked, others] = m_cutter.marks();
        addCells(layerRecord({.visible = false}, "collision", false), blocked);
        // Excalibur lets no hidden layer block.
        QJsonObject walls = layerRecord({}, "solid", false);
        walls["opacity"] = 0;
        walls["properties"] = QJsonArray{engineProperty("solid", true)};
        addCells(walls, isIsometric() ? withOwnTileForExcalibur(blocked) : blocked);
        if (!others.empty())
            addCells(layerRecord({.visible = false}, "passage", false), others);
    }

    void addStartAndDoors()
    {
        QJsonObject holder;
        const auto giveId = [this](QJsonObject& record, const char* kind, bool, const QString&) {
            record["id"] = QByteArrayView(kind) == "layer" ? m_nextLayer++ : m_nextObject++;
        };
        // An engine cannot work out where play begins in a level that names no start.
        Project project = m_writing.project;
        project.levels.edit(m_level.id).settings.start = m_view.playStart();
        addMarkers(holder, LevelView(project, m_level.id), m_frame, giveId, m_writing.losses);
        QJsonObject markers = holder["layers"].toArray().first().toObject();
        QJsonArray objects;
        for (const QJsonValue each : markers["objects"].toArray())
            objects.append(withFileOfLevel(each.toObject()));
        markers["objects"] = objects;
        QJsonArray layers;
        for (const QJsonObject& layer : m_layers)
            layers.append(layer);
        m_root["layers"] = layers << markers;
    }

    /// A level's name need not be one that a file can have.
    [[nodiscard]] QJsonObject withFileOfLevel(QJsonObject marker) const
    {
        const Level* level =
            marker["type"] == "door" ? levelNamed(m_writing.project, marker["name"].toString()) : nullptr;
        if (level)
            marker["properties"] = marker["properties"].toArray()
                                   << engineProperty("map", fileNameOf(m_writing.fileOf(*level)));
        return marker;
    }

    void numberTiles(const CutTiles::Sheet& sheet)
    {
        const auto gidOf = [&](quint32 position) {
            return position == 0 ? 0 : static_cast<quint32>(indexOf(sheet.places[position - 1], sheet.cells)) + 1;
        };
        for (std::vector<Chunk>& layer : m_map.cells)
            std::ranges::transform(layer.front().gids, layer.front().gids.begin(), gidOf);
        for (QJsonObject& layer : m_layers) {
            QJsonArray objects;
            for (const QJsonValue each : layer.value("objects").toArray()) {
                QJsonObject object = each.toObject();
                setIf(object, object.contains("gid"), "gid", qint64{gidOf(each["gid"].toInt())});
                objects.append(object);
            }
            setIf(layer, layer.contains("objects"), "objects", objects);
        }
    }

    QJsonObject tileRecord(const CutTile& cut, int id)
    {
        QJsonObject record{{"id", id}};
        if (const Tile* tile = cut.tile) {
            setIf(record, !tile->name.isEmpty(), "type", tile->name);
            // What blocks is for the collision layer to say, since a door opens the wall under it.
            Mechanics mechanics = tile->mechanics;
            mechanics.solid = false;
            setProperties(record, Owner::Tile, tile->properties, traitsOf(Passage::Unset, tile->role, mechanics));
        } else if (cut.passage != Passage::Unset) {
            record["type"] = passageNames.at(static_cast<int>(cut.passage));
            setProperties(record, Owner::Tile, {}, traitsOf(cut.passage, Role::None));
            const bool isPlain = cut.passage != Passage::Blocked || (cut.shape.empty() && m_lattice.isSquare());
            setIf(record, !isPlain, "objectgroup", collisionRecordOf(cut, m_lattice));
        }
        QJsonArray frames;
        for (const Flipbook::Page& page : cut.book.pages)
            frames.append(QJsonObject{{"tileid", id + frames.size()}, {"duration", page.durationMs}});
        setIf(record, frames.size() > 1, "animation", frames);
        return record;
    }

    QJsonObject tilesetRecord(const CutTiles::Sheet& sheet)
    {
        QJsonArray tiles;
        for (std::size_t position = 0; position < sheet.places.size(); ++position)
            if (const QJsonObject record = tileRecord(m_cutter.tiles().all()[position],
                                                      static_cast<int>(indexOf(sheet.places[position], sheet.cells)));
                record.size() > 1)
                tiles.append(record);
        QJsonObject tileset{{"firstgid", 1},
                            {"name", "tiles"},
                            {"image", m_cutter.sheetPath()},
                            {"imagewidth", sheet.image.width()},
                            {"imageheight", sheet.image.height()},
                            {"tilewidth", m_lattice.boxSize().width()},
                            {"tileheight", m_lattice.boxSize().height()},
                            {"margin", 0},
                            {"spacing", 2 * CutTiles::rim},
                            {"columns", sheet.cells.width()},
                            {"tilecount", areaOf(sheet.cells)},
                            {"tiles", tiles}};
        const QSize box = m_lattice.boxSize();
        setIf(tileset, isIsometric(), "grid",
              QJsonObject{{"orientation", "isometric"}, {"width", box.width()}, {"height", box.height()}});
        return tileset;
    }

    void nameLosses()
    {
        using enum Feature;
        for (const Feature applied : {Transitions, RandomLooks, Rules, RandomSeed, TileExits, LayerCells, Ranges})
            for (Features* lacking : {&m_writing.lacking, &m_speller.lacking})
                lacking->erase(applied);
        m_writing.lacking.merge(m_speller.lacking);
        m_writing.instead = {{Choices, Tr::tr("the chosen one becomes text")},
                             {Lists, Tr::tr("each becomes JSON text")},
                             {FarReferences, Tr::tr("they are left empty")}};
        if (m_losesHiddenArt)
            warn(m_writing.losses,
                 {"not-held", Tr::tr("hidden objects whose pictures do not fit a tile are left without them")});
        m_blended.removeDuplicates();
        if (!m_blended.isEmpty())
            warn(m_writing.losses, {"not-held", fmt(Tr::tr("engines draw these layers without their blending: %1"),
                                                    m_blended.join(", "))});
    }

    Writing& m_writing;
    Cutter m_cutter;
    const LevelView& m_view;
    const Level& m_level;
    Lattice m_lattice;
    Paths m_home;
    QJsonObject m_root;
    MapFrame m_frame;
    ReadLog m_unheard;
    Tilesets m_tilesets;
    ObjectCodec m_objects;
    PropertySpeller m_speller;
    MapFile m_map;
    std::vector<QJsonObject> m_layers;
    UniqueNames m_names{{"collision", "solid", "passage", "Markers"}};
    QHash<ObjectId, Lifted> m_lifted;
    QStringList m_blended;
    bool m_losesHiddenArt = false;

    int m_nextLayer = 1;
    int m_nextObject = 1;
};

} // namespace

Status writeEngineMap(Writing& writing, bool asJson)
{
    const auto map = EngineMapWriter(writing).write();
    TILESTRIDE_CHECK(map);
    writing.files.insert(writing.files.begin(),
                         {writing.target.path, (asJson ? jsonFileText : xmlText)(*map, writing.losses, {})});
    return {};
}

} // namespace tilestride::tiled
