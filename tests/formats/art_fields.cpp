#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"
#include "tests/formats/field_table.h"
#include "tests/support/maps.h"
#include "tests/support/rules.h"
#include <QDir>

namespace tilestride {

void FieldTable::addFieldsOfArt()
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
    drawn("Sprite::forCell", none, sprite([](Sprite& made) {
              made.size = {8, 8};
              made.forCell = {16, 16};
          }),
          sprite([](Sprite& made) {
              made.size = {8, 8};
          }));
    const auto fromFolder = [](Project& project, Cell cell) -> Sprite& {
        const QString folder = besideSheet(project, "props");
        QDir().mkpath(folder);
        QFile::copy(besideSheet(project, "other.png"), folder + "/rock.png");
        const SheetId collection = project.sheets.add({.image = folder});
        Sprite& made = spriteToFill(project, cell);
        made.frames = {{collection, {0, 0, 128, 64}, 0, "rock.png"}};
        return made;
    };
    drawn("Frame::picture", none, fromFolder);
    forEditing(custom(
        "Sprite::part", "follow their sheet",
        [=](Project& project, Cell cell) { fromFolder(project, cell).part = "rock"; },
        [](const Project& read, Cell cell) {
            const Sprite* found = read.sprites.find(onlySprite(tileFound(read, cell).value_or(Tile())));
            return found && found->part == "rock";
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

void FieldTable::addFieldsOfTransitions()
{
    const auto transition = [](const std::function<void(Transition&, TileId ground)>& change) {
        return [=](Project& project, Cell cell) {
            const TileId ground = editCells(project).at({0, 0}).tile();
            change(transitionToFill(project, cell), ground);
            refreshGeneratedSprites(project);
        };
    };
    const auto findTransition = [](const Project& read, Cell cell) {
        return copyOf(
            firstLegend(read).transitions.findIf([&](const Transition& each) { return each.name == nameAt(cell); }));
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
    forEditing(
        value("Transition::outside", words, {transitionToFill, findTransition}, &Transition::outside, Outside::Wrap));
    drawn("Transition::layout", words, transition([](Transition& made, TileId) {
              const SpriteId sprite = made.art.first();
              made.art.clear();
              made.layout = TransitionLayout::Edges;
              for (const Slot& slot : slotsOf(made.layout))
                  made.art[slot.name] = sprite;
          }));
    drawn("Transition::under", words, transition([](Transition& made, TileId ground) {
              made.art = {{"edge-15", made.art.first()}};
              made.layout = TransitionLayout::Edges;
              made.under = ground;
          }));
    // The tests of rules and of terrain sets go through their own fields.
    forEditing(custom(
        "Project::ruleSets", "rules",
        [](Project& project, Cell cell) {
            const LayerId layer =
                addRulesTo(project, project.startLevel,
                           {{.name = nameAt(cell), .pattern = {{.tiles = {tileToFill(project, cell).id}}}}});
            rulesOfLayer(project, layer).biomeProperty = nameAt(cell);
        },
        [](const Project& read, Cell cell) {
            return !read.ruleSets.empty() && read.ruleSets.at(0).biomeProperty == nameAt(cell);
        }));
    forEditing(custom(
        "Legend::terrainSets", "terrain sets",
        [](Project& project, Cell cell) {
            const TileId tile = tileToFill(project, cell).id;
            legendToFill(project).terrainSets.add(
                {.name = nameAt(cell), .terrains = {{"sand"}}, .tiles = {{tile, {{0, 1}}}}});
        },
        [](const Project& read, Cell cell) {
            const Table<TerrainSet>& sets = firstLegend(read).terrainSets;
            return !sets.empty() && sets.at(0).name == nameAt(cell) && sets.at(0).tiles.size() == 1;
        }));
    for (const auto& [name, style] :
         {std::pair("width", BandStyle{9}), {"rim", BandStyle{4, 0xffff0000}}, {"ragged", BandStyle{4, {}, true}}})
        drawn(QString("BandStyle::") + name, words, transition([style = style](Transition& made, TileId ground) {
                  made.art.clear();
                  made.recipe = BandRecipe{ground, style};
              }));
}

} // namespace tilestride
