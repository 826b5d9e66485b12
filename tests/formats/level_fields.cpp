#include "core/resolve/duties.h"
#include "core/resolve/level_view.h"
#include "tests/formats/field_table.h"
#include "tests/support/maps.h"

namespace tilestride {

void FieldTable::addFieldsOfProject()
{
    const RecordPlace<Project> project{[](Project& whole, Cell) -> Project& { return whole; },
                                       [](const Project& whole, Cell) { return whole; }};
    forEditing(value("Project::exportOnSave", "exporting on save", project, &Project::exportOnSave, true));
    forEditing(value("Project::gameCommand", "command that runs the game", project, &Project::gameCommand, "love ."));
    forEditing(custom(
        "Project::exports", "export targets",
        [](Project& whole, Cell) {
            whole.exports = {{.format = "game", .path = besideSheet(whole, "game"), .allLevels = true}};
        },
        [](const Project& read, Cell) { return !read.exports.empty(); }));
    custom(
        "Project::hero", "hero", [](Project& whole, Cell cell) { whole.hero[1] = addPlainSprite(whole, cell); },
        [](const Project& read, Cell) { return bool(read.hero[1]); });
    forEditing(custom(
        "Project::stamps", "stamps",
        [](Project& whole, Cell) {
            whole.stamps[1] = {{{"terrain", firstLegend(whole).id, editCells(whole).copied({0, 0, 2, 1})}}};
        },
        [](const Project& read, Cell) { return read.stamps.contains(1); }));
    const decltype(Project::enums) metal{{"Metal", {"iron", "gold"}}};
    forEditing(custom(
        "Project::enums", "enums", [=](Project& whole, Cell) { whole.enums = metal; },
        [=](const Project& read, Cell) { return std::ranges::count(read.enums, metal.front()) == 1; }));
    const auto addPrefab = [](Project& whole, Cell cell) {
        const LooseCells cells{{{0, 0}, editCells(whole).at({0, 0})}};
        const PrefabId id =
            whole.prefabs.add({.name = nameAt(cell), .layers = {{"terrain", firstLegend(whole).id, cells}}});
        return PrefabCopy{
            .prefab = id, .cell = cell, .layers = {{"terrain", {firstLevel(whole).layers.front().id, cells}}}};
    };
    forEditing(custom("Project::prefabs", "prefabs", addPrefab,
                      [](const Project& read, Cell) { return !read.prefabs.empty(); }));
    forEditing(custom(
        "Level::copies", "links to prefabs",
        [=](Project& whole, Cell cell) {
            const PrefabCopy copy = addPrefab(whole, cell);
            levelToFill(whole).copies.add(copy);
        },
        [](const Project& read, Cell) { return !firstLevel(read).copies.empty(); }));
    const RecordPlace<ObjectType> type{
        [](Project& whole, Cell cell) -> ObjectType& {
            return whole.objectTypes.emplace_back(ObjectType{{.type = nameAt(cell)}});
        },
        [](const Project& read, Cell cell) { return copyOf(typeNamed(read.objectTypes, nameAt(cell))); }};
    forEditing(value("ObjectType::color", "object types", type, &ObjectType::color, 0xff123456));
    const auto ofDuty = [=](Duty duty, const QString& field) {
        return [=](Project& whole, Cell cell) {
            ObjectType& made = type.make(whole, cell);
            made.duty = duty;
            made.dutyField = field;
            objectToFill(whole, cell).type = nameAt(cell);
        };
    };
    custom("ObjectType::duty", "objects", ofDuty(Duty::Ladder, {}), [=](const Project& read, Cell cell) {
        return type.find(read, cell).value_or(ObjectType()).duty == Duty::Ladder;
    });
    custom(
        "ObjectType::dutyField", "objects",
        [=](Project& whole, Cell cell) {
            ofDuty(Duty::Gives, "kind")(whole, cell);
            whole.objectTypes.back().model.properties = {{"kind", PropertyType::Text, "Ruby"}};
        },
        [](const Project& read, Cell cell) {
            const Project spelled = withDutiesSpelledOut(read);
            return mechanicsOf(objectFound(spelled, cell).value_or(MapObject()), spelled.objectTypes)
                .gives.contains("Ruby");
        });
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

void FieldTable::addFieldsOfLevel()
{
    const RecordPlace<Level> level{[](Project& project, Cell) -> Level& { return levelToFill(project); },
                                   [](const Project& read, Cell) { return firstLevel(read); }};
    forEditing(value("Level::name", "name", level, &Level::name, "Far <&> Away"));
    forEditing(value("Level::worldPosition", "world view", level, &Level::worldPosition, QPoint(30, -40)));
    forEditing(value("Level::folder", "folder", level, &Level::folder, "Caves"));
    forEditing(value("Level::isTemplate", "template", level, &Level::isTemplate, true));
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
        "Exit::levelName", "doors|exits", [=](Project& project, Cell cell) { tileToFill(project, cell).exit = toInn; },
        leadsTo(toInn), tileToFill);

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
    value("LevelSettings::tiling", "shape of the cells", settings, &Settings::tiling,
          {CellShape::Hexagonal, true, true, 9})
        .standsAlone = true;
    forEditing(value("LevelSettings::grows", "grows", settings, &Settings::grows, true));
    // Where the picks are drawn in, as in an export, their seeds have done their work.
    forEditing(value("LevelSettings::randomMode", "seed", settings, &Settings::randomMode, RandomMode::Dotnet));
    forEditing(value("LevelSettings::randomSeed", "seed", settings, &Settings::randomSeed, 77));
    forEditing(value("LevelSettings::randomOrigin", "seed", settings, &Settings::randomOrigin, {-3, 8}));
    const RecordPlace<Tuning> tuning{
        [](Project& project, Cell) -> Tuning& { return levelToFill(project).settings.tuning; },
        [](const Project& read, Cell) { return firstLevel(read).settings.tuning; }};
    for (const TuningField& field : tuningFields)
        value(QString("Tuning::") + field.name, "movement", tuning, field.value, field.most);
}

} // namespace tilestride
