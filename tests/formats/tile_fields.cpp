#include "core/resolve/level_view.h"
#include "tests/formats/field_table.h"
#include "tests/support/maps.h"

namespace tilestride {

void FieldTable::addFieldsOfMechanics()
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
    value("Mechanics::slope", lost, ofTile, &Mechanics::slope, Slope{0.25, 1});
    value("Mechanics::collision", lost, ofTile, &Mechanics::collision, {{0.25, 0.5, 0.5, 0.5}, {0, 0, 0.25, 0.25}});
    value("Mechanics::launches", lost, ofTile, &Mechanics::launches, 7.5);
    value("Mechanics::crumbles", lost, ofTile, &Mechanics::crumbles, 0.75);
    const RecordPlace<Mechanics> ofObject{
        [](Project& project, Cell cell) -> Mechanics& { return objectToFill(project, cell).mechanics; },
        [](const Project& read, Cell cell) { return objectFound(read, cell).value_or(MapObject()).mechanics; }};
    value("Mechanics::moves", "(no|of) objects", ofObject, &Mechanics::moves, 2.5);
    value("Mechanics::span", "(no|of) objects", ofObject, &Mechanics::span, 5);
    const Mechanics lock{.needs = items, .spends = true, .says = "Locked"};
    value<Tile>("Tile::mechanics", lost, {tileToFill, tileFound}, &Tile::mechanics, lock);
    value<Tile>("Tile::role checkpoint", "roles", {tileToFill, tileFound}, &Tile::role, Role::Checkpoint);
    value<MapObject>("MapObject::mechanics", "(no|of) objects", {objectToFill, objectFound}, &MapObject::mechanics,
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
    value("LevelSettings::abilities", "movement", settings, &LevelSettings::abilities,
          {{"boots, <red>", {{"airJumps", 2}, {"wallJump", 1}}}});
    value("LevelSettings::parallaxOrigin", "viewport", settings, &LevelSettings::parallaxOrigin, QPoint(12, -7));
    value("LevelSettings::place", "place in the world", settings, &LevelSettings::place, QPoint(0, -480));
}

void FieldTable::addFieldsOfTiles()
{
    const RecordPlace<Tile> tile{tileToFill, tileFound};
    value("Tile::name", "tile names", tile, &Tile::name, "Lava <hot>");
    forEditing(value("Tile::tags", "tags", tile, &Tile::tags, {"wet <b>", "out doors"}));
    forEditing(value("Tile::isFavourite", "favourites", tile, &Tile::isFavourite, true));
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

} // namespace tilestride
