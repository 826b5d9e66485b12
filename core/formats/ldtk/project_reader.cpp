#include "core/formats/ldtk/project_reader.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/ldtk/auto_tiles.h"
#include "core/formats/ldtk/background.h"
#include "core/formats/ldtk/field_values.h"
#include "core/formats/ldtk/names.h"
#include "core/formats/ldtk/regions.h"
#include "core/model/layer_cells.h"
#include <QRegularExpression>
#include <ranges>

namespace tilestride::ldtk {

namespace {

ObjectShape shapeOfEntity(const Json& entity, SpriteId sprite)
{
    return sprite                              ? ObjectShape::Sprite
           : entity["renderMode"] == "Ellipse" ? ObjectShape::Ellipse
                                               : ObjectShape::Rectangle;
}

/// The grid that a hero is likeliest to collide with.
int gridOfPlay(const Json& root)
{
    static const QRegularExpression blocking("colli|solid|wall", QRegularExpression::CaseInsensitiveOption);
    const Json::List& layers = root["defs"]["layers"].items();
    const auto best = std::ranges::max_element(layers, {}, [&](const Json& layer) {
        const bool hasValues = layer["type"] == "IntGrid";
        return std::tuple(hasValues && layer["identifier"].text().contains(blocking), hasValues,
                          layer["type"] == "Tiles", layer["gridSize"] == root["defaultGridSize"]);
    });
    return best == layers.end() ? root["defaultGridSize"].whole(16) : (*best)["gridSize"].whole();
}

class ProjectReader {
public:
    ProjectReader(const Json& root, const QString& path, StoredTiles stored)
        : m_root(root), m_path(path), m_stored(stored), m_definitions(root, folderOf(path)), m_maker(m_definitions),
          m_tiler(m_definitions), m_regions(regionsOf(root)), m_gridOfPlay(gridOfPlay(root))
    {
    }

    Result<ReadProject> read()
    {
        readEnums();
        readTypes();
        const Json::List& levels = m_root["levels"].items();
        std::vector<LevelId> ids;
        for (const Json& level : levels)
            ids.push_back(giveIds(level));
        QSet<QString> names;
        for (std::size_t position = 0; position < levels.size(); ++position) {
            const ProgressPart part(static_cast<qint64>(position), std::ssize(levels));
            auto level = readLevel(levels[position], ids[position]);
            TILESTRIDE_CHECK(level);
            // Levels of several worlds may have one name.
            const QString wanted = level->name.isEmpty() ? Tr::tr("Level") : level->name;
            level->name = wanted;
            for (int number = 2; names.contains(level->name.toCaseFolded()); ++number)
                level->name = fmt("%1 %2", wanted, number);
            names.insert(level->name.toCaseFolded());
            m_maker.project.levels.add(std::move(*level));
        }
        if (!m_stale.isEmpty())
            warn(m_read.warnings,
                 {"tiles-stale",
                  fmt(Tr::tr("the automatic tiles in the file are out of date, in %1. A game draws those, "
                             "and you see what the rules give. Saving renews them around the cells that "
                             "you paint, and everywhere once a rule has changed"),
                      m_stale.mid(0, 5).join(", ") + (m_stale.size() > 5 ? ", …" : "")),
                  m_path});
        m_read.project = m_maker.project;
        m_read.project.startLevel = ids.front();
        return m_read;
    }

private:
    void readEnums()
    {
        for (const char* list : {"enums", "externalEnums"})
            for (const Json& each : m_definitions[list].items()) {
                Enum& made = m_maker.project.enums.emplace_back(Enum{each["identifier"].text()});
                for (const Json& value : each["values"].items())
                    made.values << value["id"].text();
            }
    }

    void readTypes()
    {
        for (const Json& entity : m_definitions["entities"].items()) {
            MapObject model{.type = entity["identifier"].text(),
                            .size = QSizeF(entity["width"].whole(), entity["height"].whole()),
                            .anchor = {entity["pivotX"].number(), entity["pivotY"].number()},
                            .sprite = entity["renderMode"] == "Tile"
                                          ? m_maker.spriteOfRect(entity["tileRect"], entity["identifier"].text())
                                          : SpriteId()};
            model.shape = shapeOfEntity(entity, model.sprite);
            model.keepsAspect = model.sprite && entity["tileRenderMode"] == "FitInside";
            for (const Json& field : entity["fieldDefs"].items())
                model.properties.push_back(propertyOfField(field, m_definitions));
            m_models[entity["uid"].whole()] = model;
            model.foreign[readUidKey] = entity["uid"].whole();
            for (int position = 0; Property & field : model.properties)
                field.foreign[readUidKey] = entity["fieldDefs"].at(position++)["uid"].whole();
            m_maker.project.objectTypes.push_back({model, colorIn(entity["color"])});
        }
    }

    /// To the level and its entities, which may refer to those of later levels. A file may have an iid twice.
    LevelId giveIds(const Json& level)
    {
        const auto freeId = [](QString iid, const auto& isTaken) {
            while (isTaken(idOfIid(iid)))
                iid = iidFor(idOfIid(iid) + 1, 0);
            return idOfIid(iid);
        };
        const LevelId id{freeId(level["iid"].text(), [&](quint64 value) { return m_read.levels.contains({value}); })};
        m_read.levels[id] = level;
        for (const Json& layer : level["layerInstances"].items())
            for (const Json& entity : layer["entityInstances"].items()) {
                const QString iid = entity["iid"].text();
                const ObjectId object{freeId(iid, [&](quint64 value) {
                    return m_read.entityIids.contains({id, {value}});
                })};
                m_read.entityIids[{id, object}] = iid;
                m_objectIds[&entity] = object;
                m_references[iid] = {id, object};
            }
        return id;
    }

    [[nodiscard]] FieldPlace placeIn(const Level& level, int grid) const
    {
        return {m_definitions.folder, double(grid) / level.settings.tileSize.width(),
                [this, home = level.id](const QString& iid) { return m_references.value(iid).text(home); }};
    }

    /// A level that has nothing on the grid of play goes by one that it uses.
    [[nodiscard]] int gridOfLevel(const Json& level) const
    {
        std::optional<int> other;
        for (const Json& instance : level["layerInstances"].items()) {
            if (instance["gridTiles"].items().empty() &&
                std::ranges::none_of(instance["intGridCsv"].items(),
                                     [](const Json& value) { return value.whole() > 0; }))
                continue;
            other = m_definitions.layer(instance["layerDefUid"])["gridSize"].whole();
            if (other == m_gridOfPlay)
                break;
        }
        return other.value_or(m_gridOfPlay);
    }

    Result<Level> readLevel(const Json& record, LevelId id)
    {
        const int side = gridOfLevel(record);
        Level level{.id = id,
                    .name = record["identifier"].text(),
                    .size = cellsOf(record, {}, side),
                    .settings = usualSettings({side, side})};
        const auto refuse = [&](const QString& message) {
            return fail("limit", fmt("“%1”: %2", level.name, message), m_path);
        };
        if (const Status fits = limits::checkLevelSize(level.size.width(), level.size.height()); !fits)
            return refuse(fits.error().message);
        level.settings.background =
            colorIn(record["bgColor"].isText() ? record["bgColor"] : m_root["defaultLevelBgColor"]);
        level.settings.place = placeOf(record, m_regions);
        if (m_root["worlds"].items().size() > 1)
            level.folder = worldOf(m_root, record[worldKey])["identifier"].text();
        for (const Json& field : m_definitions["levelFields"].items())
            level.properties.emplace_back(propertyOfField(field, m_definitions)).value =
                valueOfField(field, record["fieldInstances"].itemWith("defUid", field["uid"]), placeIn(level, side));
        if (std::optional<Layer> background = backgroundLayerOf(record, m_definitions.folder, m_maker))
            level.layers.push_back(std::move(*background));
        for (const auto& layer : std::views::reverse(m_definitions.layers()))
            if (const Status added = addLayers(level, record, layer); !added)
                return refuse(added.error().message);
        if (tileLayers(level.layers).empty())
            level.layers.insert(level.layers.begin() + (record["bgRelPath"].text().isEmpty() ? 0 : 1),
                                {.id = {1},
                                 .name = defaultLayerName(0),
                                 .content = TileLayer{m_maker.legendOfTiles(nullptr), seedFromName(defaultLayerName(0)),
                                                      Grid(level.size)}});
        if (std::ssize(level.layers) > limits::layers)
            return refuse(tooManyLayers().error().message);
        return level;
    }

    static Status tooManyLayers()
    {
        return fail("limit",
                    fmt(Tr::tr("a level has at most %1 layers, and each tile of a stack takes one"), limits::layers));
    }

    static Status tooManyTiles()
    {
        return fail("limit", fmt(Tr::tr("a layer has at most %1 different tiles"), limits::legendTiles));
    }

    static Layer& addLayer(Level& level, const Json& layer, const Json& instance, int part)
    {
        return level.layers.emplace_back(
            Layer{.id = idOfLayer(layer["uid"].whole(), part),
                  .name = nameOfLayer(layer["identifier"].text(), part),
                  .visible = instance["visible"].flag(true),
                  .opacity = layer["displayOpacity"].number(1),
                  .offset = layer.pair("pxOffset") + instance.pair("pxOffset"),
                  .parallax = {1 - layer["parallaxFactorX"].number(), 1 - layer["parallaxFactorY"].number()}});
    }

    static Grid& addTileLayer(Level& level, const Json& layer, const Json& instance, int part, LegendId legend)
    {
        const QSize cell(layer["gridSize"].whole(), layer["gridSize"].whole());
        Layer& added = addLayer(level, layer, instance, part);
        added.content = TileLayer{legend, seedFromName(added.name), Grid(cellsToCover(level, cell)),
                                  cell == level.settings.tileSize ? std::nullopt : std::optional(cell)};
        return added.tiles()->cells;
    }

    Status addLayers(Level& level, const Json& record, const Json& layer)
    {
        const Json& instance = record["layerInstances"].itemWith("layerDefUid", layer["uid"]);
        const int grid = layer["gridSize"].whole();
        if (layer["type"] != "Entities")
            TILESTRIDE_CHECK(checkCellSize(level, {grid, grid}));
        const int columns = cellsOf(record, instance, grid).width();
        if (layer["type"] == "Entities")
            addLayer(level, layer, instance, 0).content = objectsOf(level, instance, grid);
        if (layer["type"] == "IntGrid")
            TILESTRIDE_CHECK(addValues(level, layer, instance, columns));
        if (layer["type"] == "Tiles")
            TILESTRIDE_CHECK(addStacks(level, layer, instance, columns));
        if (m_definitions.hasRules(layer))
            addLayer(level, layer, instance, layer["type"] == "IntGrid" ? rulesOfIntGrid : 0).content =
                rulesOf(record, layer, instance);
        return {};
    }

    Status addValues(Level& level, const Json& layer, const Json& instance, int columns)
    {
        const LegendId legend = m_maker.legendOfValues(layer);
        Grid& cells = addTileLayer(level, layer, instance, 0, legend);
        const Json& csv = instance["intGridCsv"];
        std::vector<CellContent> row(cells.size().width());
        for (int y = 0; y < cells.size().height() && csv.isList(); ++y) {
            reportProgress(y, cells.size().height());
            for (int x = 0; x < std::min(columns, cells.size().width()); ++x) {
                const int value = csv.at(qsizetype{y} * columns + x).whole();
                const std::optional<TileId> tile = value > 0 ? m_maker.tileOfValue(legend, value) : TileId();
                if (!tile)
                    return tooManyTiles();
                row[x] = CellContent(*tile);
            }
            cells.writeRow(y, row);
        }
        return {};
    }

    Status addStacks(Level& level, const Json& layer, const Json& instance, int columns)
    {
        const Tileset* tileset = m_definitions.tilesetOf(layer, instance);
        const LegendId legend = m_maker.legendOfTiles(tileset);
        const std::size_t first = level.layers.size();
        addTileLayer(level, layer, instance, 0, legend);
        for (const Json& stored : instance["gridTiles"].items()) {
            const int number = stored["d"].at(0).whole(-1);
            if (!tileset || number < 0 || stored["t"].whole(-1) < 0)
                continue;
            const std::optional<TileId> tile = m_maker.tileOfNumber(*tileset, stored["t"].whole());
            if (!tile)
                return tooManyTiles();
            const Cell cell(number % columns, number / columns);
            std::size_t plane = first;
            while (plane < level.layers.size() && level.layers[plane].tiles()->cells.at(cell))
                ++plane;
            if (plane >= limits::layers)
                return tooManyLayers();
            if (plane == level.layers.size())
                addTileLayer(level, layer, instance, static_cast<int>(plane - first), legend);
            const int flips = stored["f"].whole();
            level.layers[plane].tiles()->cells.set(cell,
                                                   CellContent(*tile, flipsOf((flips & 1) != 0, (flips & 2) != 0)));
        }
        return {};
    }

    RuleLayer rulesOf(const Json& record, const Json& layer, const Json& instance)
    {
        RuleLayer rules{m_maker.rulesOf(layer, m_definitions.tilesetOf(layer, instance)), instance["seed"].whole()};
        for (const Json& uid : instance["optionalRules"].items())
            if (const auto group = idOfUid<RuleGroupId>(uid.whole());
                m_maker.project.ruleSets[rules.rules].groups.find(group))
                rules.groupsOn.insert(group);
        if (const int grid = layer["gridSize"].whole(); grid != m_definitions.sourceOf(layer)["gridSize"].whole(grid))
            rules.cellSize = QSize(grid, grid);
        if (m_stored == StoredTiles::Ignore || instance.isNull())
            return rules;
        const AutoTiler::Agreement agreement = m_tiler.agreementOf(record, instance);
        rules.arithmetic = agreement.arithmetic;
        if (agreement.staleCells > 0)
            m_stale << fmt(Tr::tr("%1 of “%2” in “%3”"),
                           counted(agreement.staleCells, Tr::tr("%1 cell"), Tr::tr("%1 cells")),
                           layer["identifier"].text(), record["identifier"].text());
        return rules;
    }

    ObjectLayer objectsOf(const Level& level, const Json& instance, int grid)
    {
        ObjectLayer layer{.topDown = false};
        const FieldPlace place = placeIn(level, grid);
        for (const Json& entity : instance["entityInstances"].items()) {
            const Json definition = m_definitions.entity(entity["defUid"]);
            MapObject object = m_models.value(entity["defUid"].whole());
            object.id = m_objectIds.value(&entity);
            object.position = entity["px"].point();
            object.size = {entity["width"].number(object.size.width()), entity["height"].number(object.size.height())};
            if (const SpriteId own = m_maker.spriteOfRect(entity["__tile"], object.type);
                own && (object.sprite || entity["__tile"] != definition["tileRect"])) {
                object.sprite = own;
                object.shape = ObjectShape::Sprite;
                object.keepsAspect = definition["tileRenderMode"] == "FitInside";
            }
            const Properties fields = std::exchange(object.properties, {});
            for (int position = 0; position < std::ssize(fields); ++position) {
                const Json& field = definition["fieldDefs"].at(position);
                const Json& own = entity["fieldInstances"].itemWith("defUid", field["uid"]);
                if (const Json& stored = own["realEditorValues"];
                    fields[position].isList() ? !stored.items().empty() : !stored.at(0).isNull())
                    object.properties.emplace_back(fields[position]).value = valueOfField(field, own, place);
            }
            layer.objects.add(std::move(object));
        }
        return layer;
    }

    const Json& m_root;
    QString m_path;
    StoredTiles m_stored;
    Definitions m_definitions;
    RecordMaker m_maker;
    AutoTiler m_tiler;
    std::vector<Region> m_regions;
    int m_gridOfPlay;
    ReadProject m_read;
    QHash<int, MapObject> m_models;
    QHash<const Json*, ObjectId> m_objectIds;
    QHash<QString, Reference> m_references; ///< By iid.
    QStringList m_stale;
};

} // namespace

LevelSettings usualSettings(QSize tileSize)
{
    return {.tileSize = tileSize,
            .viewport = QSize(25 * tileSize.width(), 15 * tileSize.height())
                            .boundedTo({limits::viewportSide, limits::viewportSide})};
}

Result<ReadProject> projectOfTree(const Json& root, const QString& path, StoredTiles stored)
{
    return ProjectReader(root, path, stored).read();
}

} // namespace tilestride::ldtk
