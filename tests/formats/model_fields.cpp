#include "tests/formats/model_fields.h"

#include "core/base/paths.h"
#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"
#include "core/resolve/level_view.h"
#include "tests/formats/field_records.h"
#include "tests/support/maps.h"

namespace tilestride {
namespace {

constexpr int fieldColumns = 16;
constexpr int fieldRows = 10;
constexpr int fieldSpacing = 3;

/// Where a field's record is made and found again.
template <typename Record>
struct RecordPlace {
    std::function<Record&(Project&, Cell)> make;
    std::function<std::optional<Record>(const Project&, Cell)> find;
};

class FieldTable {
public:
    FieldTable()
    {
        addFieldsOfProject();
        addFieldsOfLevel();
        addFieldsOfLayers();
        addFieldsOfObjects();
        addFieldsOfTiles();
        addFieldsOfMechanics();
        addFieldsOfArt();
        addFieldsOfTransitions();
    }

    std::vector<ModelField> fields;

private:
    using Fill = std::function<void(Project&, Cell)>;

    template <typename Record, typename Value>
    ModelField& value(const QString& name, const QString& lossName, const RecordPlace<Record>& place,
                      Value Record::*member, const std::type_identity_t<Value>& unusual)
    {
        ModelField& field = custom(
            name, lossName, [=](Project& project, Cell cell) { place.make(project, cell).*member = unusual; },
            [=](const Project& read, Cell cell) {
                const auto record = place.find(read, cell);
                return record && (*record).*member == unusual;
            });
        field.prepare = place.make;
        return field;
    }

    ModelField& custom(const QString& name, const QString& lossName, const Fill& fill,
                       const std::function<bool(const Project&, Cell)>& isIn, const Fill& prepare = {})
    {
        return fields.emplace_back(ModelField{
            name, lossName, fill, [=](const Project& read, const Project&, Cell cell) { return isIn(read, cell); },
            false, prepare});
    }

    /// For what a format may keep in another form, so long as it looks the same.
    ModelField& drawn(const QString& name, const QString& lossName, const Fill& fill, const Fill& prepare = tileToFill)
    {
        const auto looksTheSame = [](const Project& read, const Project& filled, Cell cell) {
            return picturesAround(read, cell) == picturesAround(filled, cell);
        };
        return fields.emplace_back(ModelField{name, "\\bart\\b|" + lossName, fill, looksTheSame, false, prepare});
    }

    static void forEditing(ModelField& field) { field.onlyServesEditing = true; }

    void addFieldsOfProject()
    {
        const RecordPlace<Project> project{[](Project& whole, Cell) -> Project& { return whole; },
                                           [](const Project& whole, Cell) { return whole; }};
        forEditing(value("Project::exportOnSave", "exporting on save", project, &Project::exportOnSave, true));
        custom(
            "Project::hero", "hero", [](Project& whole, Cell cell) { whole.hero[1] = addPlainSprite(whole, cell); },
            [](const Project& read, Cell) { return bool(read.hero[1]); });
        forEditing(custom(
            "Project::stamps", "stamps",
            [](Project& whole, Cell) {
                whole.stamps[1] = {{{"terrain", firstLegend(whole).id, editCells(whole).copied({0, 0, 2, 1})}}};
            },
            [](const Project& read, Cell) { return read.stamps.contains(1); }));
        const RecordPlace<ObjectType> type{
            [](Project& whole, Cell cell) -> ObjectType& {
                return whole.objectTypes.emplace_back(ObjectType{{.type = nameAt(cell)}});
            },
            [](const Project& read, Cell cell) { return copyOf(typeNamed(read.objectTypes, nameAt(cell))); }};
        forEditing(value("ObjectType::color", "object types", type, &ObjectType::color, 0xff123456));
        custom(
            "ObjectType::model", "objects",
            [=](Project& whole, Cell cell) {
                type.make(whole, cell).model.role = Role::Pickup;
                objectToFill(whole, cell).type = nameAt(cell);
            },
            [](const Project& read, Cell cell) {
                const auto object = objectFound(read, cell);
                return object && roleOf(*object, read.objectTypes) == Role::Pickup;
            },
            [](Project& whole, Cell cell) { objectToFill(whole, cell).type = nameAt(cell); });
    }

    void addFieldsOfLevel()
    {
        const RecordPlace<Level> level{[](Project& project, Cell) -> Level& { return levelToFill(project); },
                                       [](const Project& read, Cell) { return firstLevel(read); }};
        forEditing(value("Level::name", "name", level, &Level::name, "Far <&> Away"));
        forEditing(value("Level::worldPosition", "world view", level, &Level::worldPosition, QPoint(30, -40)));
        value("Level::properties", "properties of levels", level, &Level::properties, m_properties);
        forEditing(custom(
            "Level::exports", "export targets",
            [](Project& project, Cell) {
                levelToFill(project).exports = {{"baked", besideSheet(project, "x.json"), true, AtlasOptions{1, 2}}};
            },
            [](const Project& read, Cell) { return !firstLevel(read).exports.empty(); }));
        const auto leadsTo = [](const Exit& exit) {
            return [=](const Project& read, Cell cell) {
                const LevelView view(read, read.startLevel);
                return view.exitAt(cell) && *view.exitAt(cell) == exit;
            };
        };
        const auto placing = [](const Exit& exit) {
            return [=](Project& project, Cell cell) { levelToFill(project).doors.add({{}, rectOf(cell), exit}); };
        };
        const Exit toInn{{}, "Inn", {}};
        const Exit toCell{{}, "Inn", Cell(5, 6)};
        custom("Door::area", "doors", placing(toInn), leadsTo(toInn));
        custom("Exit::entry", "doors", placing(toCell), leadsTo(toCell), placing(toInn));
        custom(
            "Exit::levelName", "doors|exits",
            [=](Project& project, Cell cell) { tileToFill(project, cell).exit = toInn; }, leadsTo(toInn), tileToFill);

        using Settings = LevelSettings;
        const RecordPlace<Settings> settings{
            [](Project& project, Cell) -> Settings& { return levelToFill(project).settings; },
            [](const Project& read, Cell) { return firstLevel(read).settings; }};
        value("LevelSettings::tileSize", "tile size", settings, &Settings::tileSize, {16, 16});
        value("LevelSettings::viewport", "viewport", settings, &Settings::viewport, {320, 200});
        value("LevelSettings::movement", "movement", settings, &Settings::movement, Movement::Platformer);
        value("LevelSettings::camera", "camera", settings, &Settings::camera, CameraMode::Screens);
        value("LevelSettings::start", "start", settings, &Settings::start, Cell(0, 1));
        value("LevelSettings::background", "background", settings, &Settings::background, 0xff102030);
        value("LevelSettings::drawOrder", "overlap", settings, &Settings::drawOrder, DrawOrder::LeftUp);
        // Where the picks are drawn in, as in an export, their seeds have done their work.
        forEditing(value("LevelSettings::randomMode", "seed", settings, &Settings::randomMode, RandomMode::Dotnet));
        forEditing(value("LevelSettings::randomSeed", "seed", settings, &Settings::randomSeed, 77));
        const RecordPlace<Tuning> tuning{
            [](Project& project, Cell) -> Tuning& { return levelToFill(project).settings.tuning; },
            [](const Project& read, Cell) { return firstLevel(read).settings.tuning; }};
        for (const TuningField& field : tuningFields)
            value(QString("Tuning::") + field.name, "movement", tuning, field.value, 1.25);
    }

    void addFieldsOfLayers()
    {
        const RecordPlace<Layer> bottom{
            [](Project& project, Cell) -> Layer& { return *tileLayers(levelToFill(project).layers).front(); },
            [](const Project& read, Cell) { return *tileLayers(firstLevel(read).layers).front(); }};
        const QString settings = "layer settings";
        value("Layer::name", "layer names", bottom, &Layer::name, "Ground & Sea");
        value("Layer::visible", settings, bottom, &Layer::visible, false);
        forEditing(value("Layer::locked", "locks", bottom, &Layer::locked, true));
        value("Layer::aboveHero", settings, bottom, &Layer::aboveHero, true);
        value("Layer::opacity", settings, bottom, &Layer::opacity, 0.5);
        value("Layer::offset", settings, bottom, &Layer::offset, {3, -4});
        value("Layer::solid", settings, bottom, &Layer::solid, true);
        value("Layer::tint", settings, bottom, &Layer::tint, 0xff80c0ff);
        value("Layer::parallax", settings, bottom, &Layer::parallax, {0.5, 2});
        value("Layer::properties", "properties of levels and layers", bottom, &Layer::properties, m_properties);

        const auto upperLayer = [](Project& project, Cell cell, bool painted) {
            Layer layer = makeTileLayer(nameAt(cell), firstLegend(project).id, firstLevel(project).size);
            layer.tiles()->cells.set(cell, painted ? editCells(project).at({0, 0}) : CellContent());
            return layer;
        };
        const auto hasTileLayer = [](const Project& read, Cell cell) {
            return contentFound<TileLayer>(read, cell).has_value();
        };
        custom(
            "Level::layers painted", "flattened",
            [=](Project& project, Cell cell) {
                levelToFill(project).layers.push_back(upperLayer(project, cell, true));
            },
            hasTileLayer);
        forEditing(custom(
            "Level::layers empty", "empty layers",
            [=](Project& project, Cell cell) {
                levelToFill(project).layers.push_back(upperLayer(project, cell, false));
            },
            hasTileLayer));
        custom(
            "GroupLayer::layers", "groups",
            [=](Project& project, Cell cell) {
                addLayerToFill(project, cell, GroupLayer{{upperLayer(project, cell + Cell(1, 0), false)}});
            },
            [](const Project& read, Cell cell) { return contentFound<GroupLayer>(read, cell).has_value(); });
        custom(
            "TileLayer::cells flipped", "flip",
            [](Project& project, Cell cell) {
                const TileId tile = tileToFill(project, cell).id;
                editCells(project).set(cell, CellContent(tile, FlipDiagonal));
            },
            [](const Project& read, Cell cell) {
                return LevelView(read, read.startLevel).cells(0).at(cell).flips() == FlipDiagonal;
            },
            tileToFill);
        custom(
            "TileLayer::cells empty", "no empty cell",
            [](Project& project, Cell cell) { editCells(project).set(cell, {}); },
            [](const Project& read, Cell cell) { return !tileFound(read, cell); });
        const auto scatter = [](Project& project, Cell cell) {
            const std::vector<Pick> picks{{addPlainSprite(project, cell, 2)}, {addPlainSprite(project, cell, 3)}};
            Tile& tile = tileToFill(project, cell);
            tile.looks = Looks{{picks}};
            editCells(project).fill(rectOf(cell).adjusted(0, 0, 1, 1), CellContent(tile.id));
        };
        drawn(
            "TileLayer::seed", "random",
            [=](Project& project, Cell cell) {
                scatter(project, cell);
                tileLayers(levelToFill(project).layers).front()->tiles()->seed = 12345;
            },
            scatter);

        const RecordPlace<ImageLayer> image{
            [](Project& project, Cell cell) -> ImageLayer& {
                return *addLayerToFill(project, cell, ImageLayer{project.sheets.at(0).id}).image();
            },
            contentFound<ImageLayer>};
        custom("ImageLayer::sheet", "images", image.make, [=](const Project& read, Cell cell) {
            const auto layer = image.find(read, cell);
            return layer && layer->sheet && fileNameOf(read.sheets[layer->sheet].image) == "sheet.png";
        });
        value("ImageLayer::repeatsAcross", "images", image, &ImageLayer::repeatsAcross, true);
        value("ImageLayer::repeatsDown", "images", image, &ImageLayer::repeatsDown, true);
    }

    void addFieldsOfObjects()
    {
        const QString objects = "no objects";
        const RecordPlace<ObjectLayer> layer{objectLayerToFill, contentFound<ObjectLayer>};
        value("ObjectLayer::topDown", objects, layer, &ObjectLayer::topDown, false);
        forEditing(value("ObjectLayer::color", objects, layer, &ObjectLayer::color, 0xff00ff00));
        forEditing(custom(
            "ObjectLayer::objects none", "empty object layers",
            [](Project& project, Cell cell) { addLayerToFill(project, cell, ObjectLayer()); },
            [=](const Project& read, Cell cell) { return layer.find(read, cell).has_value(); }));

        const RecordPlace<MapObject> object{objectToFill, objectFound};
        value("MapObject::name", objects, object, &MapObject::name, "Chest \"A\"");
        value("MapObject::type", objects, object, &MapObject::type, "Chest");
        value("MapObject::shape", objects, object, &MapObject::shape, ObjectShape::Ellipse);
        value("MapObject::position", objects, object, &MapObject::position, {10.5, 3});
        value("MapObject::size", objects, object, &MapObject::size, {7.25, 9});
        value("MapObject::rotation", objects, object, &MapObject::rotation, 30);
        value("MapObject::visible", objects, object, &MapObject::visible, false);
        value("MapObject::role", objects, object, &MapObject::role, Role::Goal);
        value("MapObject::properties", objects, object, &MapObject::properties, m_properties);
        const RecordPlace<MapObject> polygon{[](Project& project, Cell cell) -> MapObject& {
                                                 MapObject& made = objectToFill(project, cell);
                                                 made.shape = ObjectShape::Polygon;
                                                 made.size = {0, 0};
                                                 return made;
                                             },
                                             objectFound};
        value("MapObject::points", objects, polygon, &MapObject::points, QPolygonF({{0, 0}, {4, 0.5}, {2, 9}}));
        custom(
            "MapObject::sprite", objects, spriteObjectToFill,
            [](const Project& read, Cell cell) { return bool(objectFound(read, cell).value_or(MapObject()).sprite); },
            objectToFill);
        value("MapObject::flips", objects, {spriteObjectToFill, objectFound}, &MapObject::flips, FlipVertical);
        custom(
            "MapObject::anchor", objects,
            [](Project& project, Cell cell) {
                spriteObjectToFill(project, cell).anchor = {0.5, 1};
            },
            [](const Project& read, Cell cell) {
                return objectFound(read, cell).value_or(MapObject()).centre() == QPointF(0, -4);
            },
            spriteObjectToFill);
    }

    void addFieldsOfMechanics()
    {
        const QString lost = "mechanics";
        const Items items{{"key", 1}, {"gold, <pure>=1", 20}};
        const RecordPlace<Mechanics> ofTile{
            [](Project& project, Cell cell) -> Mechanics& { return tileToFill(project, cell).mechanics; },
            [](const Project& read, Cell cell) { return tileFound(read, cell).value_or(Tile()).mechanics; }};
        value("Mechanics::gives", lost, ofTile, &Mechanics::gives, items);
        value("Mechanics::needs", lost, ofTile, &Mechanics::needs, {{"red", 0}, {"key", 2}});
        value("Mechanics::spends", lost, ofTile, &Mechanics::spends, true);
        value("Mechanics::toggles", lost, ofTile, &Mechanics::toggles, "red");
        value("Mechanics::oneWay", lost, ofTile, &Mechanics::oneWay, Direction::Down);
        value("Mechanics::slides", lost, ofTile, &Mechanics::slides, true);
        value("Mechanics::carries", lost, ofTile, &Mechanics::carries, Direction::Left);
        value("Mechanics::block", lost, ofTile, &Mechanics::block, true);
        value("Mechanics::plate", lost, ofTile, &Mechanics::plate, "crates");
        value("Mechanics::says", lost, ofTile, &Mechanics::says, "\"Hi\" <b>&\n%1");
        value("Mechanics::solid", lost, ofTile, &Mechanics::solid, true);
        const Mechanics lock{.needs = items, .spends = true, .says = "Locked"};
        value<Tile>("Tile::mechanics", lost, {tileToFill, tileFound}, &Tile::mechanics, lock);
        value<Tile>("Tile::role checkpoint", "roles", {tileToFill, tileFound}, &Tile::role, Role::Checkpoint);
        value<MapObject>("MapObject::mechanics", "no objects", {objectToFill, objectFound}, &MapObject::mechanics,
                         lock);
        const auto placingDoor = [](const Mechanics& mechanics) {
            return [=](Project& project, Cell cell) {
                levelToFill(project).doors.add({{}, rectOf(cell), {{}, "Inn", {}}, mechanics});
            };
        };
        custom(
            "Door::mechanics", lost, placingDoor(lock),
            [=](const Project& read, Cell cell) {
                const LevelView view(read, read.startLevel);
                const Door* door = view.doorAt(cell);
                return (door ? door->mechanics : tileFound(read, cell).value_or(Tile()).mechanics) == lock;
            },
            placingDoor({}));
        const RecordPlace<LevelSettings> settings{
            [](Project& project, Cell) -> LevelSettings& { return levelToFill(project).settings; },
            [](const Project& read, Cell) { return firstLevel(read).settings; }};
        value("LevelSettings::finish", "finishes", settings, &LevelSettings::finish, items);
        value("LevelSettings::place", "place in the world", settings, &LevelSettings::place, QPoint(0, -480));
    }

    void addFieldsOfTiles()
    {
        const RecordPlace<Tile> tile{tileToFill, tileFound};
        value("Tile::name", "tile names", tile, &Tile::name, "Lava <hot>");
        value("Tile::passage", "passage", tile, &Tile::passage, Passage::Ladder);
        value("Tile::role", "roles", tile, &Tile::role, Role::Pickup);
        value("Tile::properties", "tiles' properties", tile, &Tile::properties, m_properties);
        forEditing(value("Property::choices", "choices", tile, &Tile::properties,
                         {{"mood", PropertyType::Choice, "calm", {"calm", "wild"}}}));
        forEditing(custom(
            "Tile::keys", "keys",
            [](Project& project, Cell cell) {
                tileToFill(project, cell).keys = {{0xff123456, 0x3a9, 250}};
            },
            [](const Project& read, Cell cell) {
                return tileFound(read, cell).value_or(Tile()).keys == Keys{{0xff123456, 0x3a9, 250}};
            }));
        custom(
            "Tile::poses", "poses",
            [](Project& project, Cell cell) {
                const SpriteId pose = addPlainSprite(project, cell, 2);
                tileToFill(project, cell).poses[2] = pose;
            },
            [](const Project& read, Cell cell) { return bool(tileFound(read, cell).value_or(Tile()).poses[2]); },
            tileToFill);
        forEditing(custom(
            "Legend::otherwise", "unknown keys",
            [](Project& project, Cell) { legendToFill(project).otherwise.passage = Passage::Blocked; },
            [](const Project& read, Cell) { return firstLegend(read).otherwise.passage == Passage::Blocked; }));

        const auto looking = [](const std::function<Looks(SpriteId, SpriteId)>& looksOf) {
            return [=](Project& project, Cell cell) {
                const Looks looks = looksOf(addPlainSprite(project, cell, 2), addPlainSprite(project, cell, 3));
                tileToFill(project, cell).looks = looks;
            };
        };
        const auto lookHas = [](const std::function<bool(const Look&)>& holds) {
            return [=](const Project& read, Cell cell) {
                return std::ranges::any_of(tileFound(read, cell).value_or(Tile()).looks.value_or(Looks()), holds);
            };
        };
        drawn("Tile::looks", "stacked", looking([](SpriteId a, SpriteId b) { return Looks{lookOf(a), lookOf(b)}; }));
        drawn("Pick::sprite", "random", looking([](SpriteId a, SpriteId b) { return Looks{{{{a}, {b}}, true}}; }));
        forEditing(custom("Pick::weight", "random", looking([](SpriteId a, SpriteId b) {
                              return Looks{{{{a, 9}, {b}}, true}};
                          }),
                          lookHas([](const Look& look) { return look.picks.front().weight == 9; })));
        forEditing(custom("Look::chance", "random",
                          looking([](SpriteId a, SpriteId) { return Looks{{.picks = {{a}}, .chance = 40}}; }),
                          lookHas([](const Look& look) { return look.chance == 40; })));
        forEditing(custom("Look::oneOf", "random", looking([](SpriteId a, SpriteId) {
                              return Looks{{{{a}}, true}};
                          }),
                          lookHas([](const Look& look) { return look.oneOf; })));
    }

    void addFieldsOfArt()
    {
        const auto sprite = [](const std::function<void(Sprite&)>& change) {
            return [=](Project& project, Cell cell) { change(spriteToFill(project, cell)); };
        };
        const auto animate = [](Sprite& animated, int firstMs) {
            const SheetId sheet = animated.frames.front().sheet;
            animated.frames = {{sheet, {64, 0, 32, 32}, firstMs}, {sheet, {96, 0, 32, 32}, 100}};
        };
        const QString none = "(?!)";
        drawn("Frame::rect", none, sprite([](Sprite& made) { made.frames.front().rect = {5, 7, 32, 32}; }));
        drawn("Sprite::frames", none, sprite([=](Sprite& made) { animate(made, 100); }));
        drawn("Frame::durationMs", none, sprite([=](Sprite& made) { animate(made, 400); }),
              sprite([=](Sprite& made) { animate(made, 100); }));
        drawn("Sprite::loops", "loops", sprite([=](Sprite& made) {
                  animate(made, 100);
                  made.loops = false;
              }),
              sprite([=](Sprite& made) { animate(made, 100); }));
        drawn("Sprite::size", none, sprite([](Sprite& made) { made.size = {8, 12}; }));
        drawn("Sprite::offset", none, sprite([](Sprite& made) {
                  made.size = {8, 8};
                  made.offset = {-3, 2};
              }),
              sprite([](Sprite& made) {
                  made.size = {8, 8};
              }));
        drawn("Frame::sheet", "several sheets", [=](Project& project, Cell cell) {
            sheetToFill(project, cell);
            animate(spriteToFill(project, cell), 100);
            const SheetId first = project.sheets.at(0).id;
            spriteToFill(project, cell).frames.back().sheet = first;
        });
        drawn("Sheet::image", none, sheetToFill);
        drawn(
            "Sheet::transparent", none,
            [](Project& project, Cell cell) {
                sheetToFill(project, cell).transparent = QImage(besideSheet(project, "other.png")).pixel(32, 0);
            },
            sheetToFill);
        const RecordPlace<Sheet> sheet{sheetToFill, sheetFound};
        for (const auto& [name, grid] : {std::pair("cell", SheetGrid{{8, 16}}),
                                         {"margin", SheetGrid{{32, 32}, 1}},
                                         {"spacing", SheetGrid{{32, 32}, 0, 2}}})
            forEditing(value(QString("SheetGrid::") + name, "sheets", sheet, &Sheet::grid, grid));
        custom(
            "Sheet::alternates", "alternate",
            [](Project& project, Cell cell) {
                sheetToFill(project, cell).alternates = {{besideSheet(project, "other.png"), {{16, 16}}}};
            },
            [](const Project& read, Cell cell) { return !sheetFound(read, cell).value_or(Sheet()).alternates.empty(); },
            sheetToFill);
        forEditing(custom(
            "Project::sheets unused", "sheets",
            [](Project& project, Cell cell) {
                const QString image = besideSheet(project, nameAt(cell) + ".png");
                QFile::copy(besideSheet(project, "other.png"), image);
                project.sheets.add({.image = image, .grid = SheetGrid()});
            },
            [](const Project& read, Cell cell) { return sheetFound(read, cell).has_value(); }));
    }

    void addFieldsOfTransitions()
    {
        const auto transition = [](const std::function<void(Transition&, TileId ground)>& change) {
            return [=](Project& project, Cell cell) {
                const TileId ground = editCells(project).at({0, 0}).tile();
                change(transitionToFill(project, cell), ground);
                refreshGeneratedSprites(project);
            };
        };
        const auto findTransition = [](const Project& read, Cell cell) {
            return copyOf(firstLegend(read).transitions.findIf(
                [&](const Transition& each) { return each.name == nameAt(cell); }));
        };
        const auto has = [=](const std::function<bool(const Transition&)>& holds) {
            return [=](const Project& read, Cell cell) {
                const auto found = findTransition(read, cell);
                return found && holds(*found);
            };
        };
        const QString words = "transitions";
        drawn("Transition::art", words, transitionToFill);
        // An export that draws a transition in has no use for its rules.
        forEditing(custom("Transition::name", words, transitionToFill, has([](const Transition&) { return true; })));
        forEditing(custom("Transition::tiles", words, transitionToFill,
                          has([](const Transition& found) { return found.tiles.size() == 1; })));
        forEditing(custom("Transition::against", words,
                          transition([](Transition& made, TileId ground) { made.against = {ground}; }),
                          has([](const Transition& found) { return !found.against.empty(); })));
        forEditing(custom("Transition::joins", words,
                          transition([](Transition& made, TileId ground) { made.joins = {ground}; }),
                          has([](const Transition& found) { return !found.joins.empty(); })));
        forEditing(value("Transition::outside", words, {transitionToFill, findTransition}, &Transition::outside,
                         Outside::Wrap));
        drawn("Transition::layout", words, transition([](Transition& made, TileId) {
                  const SpriteId sprite = made.art.first();
                  made.art.clear();
                  made.layout = TransitionLayout::Edges;
                  for (const Slot& slot : slotsOf(made.layout))
                      made.art[slot.name] = sprite;
              }));
        for (const auto& [name, style] :
             {std::pair("width", BandStyle{9}), {"rim", BandStyle{4, 0xffff0000}}, {"ragged", BandStyle{4, {}, true}}})
            drawn(QString("BandStyle::") + name, words, transition([style = style](Transition& made, TileId ground) {
                      made.art.clear();
                      made.recipe = BandRecipe{ground, style};
                  }));
    }

    Properties m_properties{{"colour", PropertyType::Color, "#102030"},
                            {"count", PropertyType::Integer, 3},
                            {"open", PropertyType::Boolean, true},
                            {"share", PropertyType::Number, 0.25},
                            {"words", PropertyType::Text, "a <b>\n\"c\""}};
};

} // namespace

Project unfilledProject(const TempFolder& folder, QSize leastSize)
{
    folder.write("other.png", patternedSheet({4, 2}, 32).mirrored());
    Project project;
    project.sheets.add({.image = folder.write("sheet.png", patternedSheet({4, 2}, 32)), .grid = SheetGrid{{32, 32}}});
    Legend legend;
    const TileId ground = legend.tiles.add({.looks = Looks{lookOf(addPlainSprite(project, {0, 0}, 0))}});
    const QSize size = (QSize(fieldColumns, fieldRows) * fieldSpacing + QSize(2, 2)).expandedTo(leastSize);
    Layer layer = makeTileLayer(defaultLayerName(0), project.legends.add(legend), size);
    layer.tiles()->cells.fill(boundsOf(size), CellContent(ground));
    project.startLevel = project.levels.add({.name = "map", .size = size, .layers = {layer}});
    return project;
}

const std::vector<ModelField>& modelFields()
{
    static const std::vector<ModelField> fields = FieldTable().fields;
    return fields;
}

Cell cellOfField(std::size_t position)
{
    const int index = static_cast<int>(position);
    return Cell(index % fieldColumns, index / fieldColumns) * fieldSpacing + Cell(2, 2);
}

QMap<QString, QString> fieldsThatAreNoContent()
{
    const std::vector<std::pair<QString, QString>> reasons{
        {"it only lets records refer to each other",
         "Level::id Layer::id Door::id Tile::id Legend::id Transition::id Sheet::id Sprite::id MapObject::id "
         "Exit::level TileLayer::legend Sprite::name"},
        {"it holds records whose fields are listed",
         "Project::sprites Project::legends Project::levels Project::objectTypes Level::settings Level::doors "
         "LevelSettings::tuning Layer::content Legend::tiles Legend::transitions Door::exit Tile::exit Look::picks "
         "Sheet::grid Transition::recipe BandRecipe::from BandRecipe::style Property::name Property::type "
         "Property::value"},
        {"it is about a file, and not about the level",
         "Project::unread Level::origin Level::derivedKeys Level::displacement Tile::unknown Tile::foreign "
         "Layer::foreign MapObject::foreign Property::foreign"},
        {"it is worked out from a transition's recipe", "Sprite::band"},
        {"every field's cell is found by it", "Level::size"},
        {"a map is one level; a test of saving in place covers it", "Project::startLevel"}};
    QMap<QString, QString> fields;
    for (const auto& [reason, names] : reasons)
        for (const QString& name : names.split(u' '))
            fields[name] = reason;
    return fields;
}

} // namespace tilestride
