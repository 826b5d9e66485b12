#include "core/edits/door_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/property_edits.h"
#include "core/edits/tile_edits.h"
#include "core/edits/transition_edits.h"
#include "core/resolve/placed_exits.h"
#include "core/resolve/world_map.h"
#include "core/tools/toolbox.h"
#include "tests/support/maps.h"
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

QByteArray savedBytes(const Project& project)
{
    QByteArray bytes;
    for (const FileContent& file : projectFiles(project, "/nowhere/game.tilestride"))
        bytes += file.path.toUtf8() + file.bytes;
    return bytes;
}

/// One of every kind of edit that the window offers, with random arguments.
void editAtRandom(Document& document, Toolbox& toolbox, QRandomGenerator& random)
{
    const auto any = [&](const auto& table) {
        return table.empty() ? decltype(table.at(0).id){} : table.at(random.bounded(table.size())).id;
    };
    const auto cell = [&] {
        return Cell(random.bounded(-1, document.level().size.width() + 1),
                    random.bounded(-1, document.level().size.height() + 1));
    };
    const auto coin = [&] { return random.bounded(2) == 0; };
    const LegendId legend = document.legend().id;
    const TileId tile = any(document.legend().tiles);
    const TileId other = any(document.legend().tiles);
    const std::vector<std::function<void(EditState&)>> edits{
        [&](EditState& state) { addLayer(state, "more", coin()); },
        [&](EditState& state) { duplicateLayer(state); },
        [&](EditState& state) {
            duplicateObjects(state, {8, 8});
        },
        [&](EditState& state) { removeObjects(state); },
        [&](EditState& state) {
            std::ignore = state.objects.isEmpty()
                              ? Status()
                              : defineObjectType(state, state.objects.first(), toText(random.bounded(3)));
        },
        [&](EditState& state) {
            std::ignore =
                addProperty(state, {static_cast<Holder>(random.bounded(5)), state.objects.value(0), "1", tile},
                            {toText(random.bounded(9)), static_cast<PropertyType>(random.bounded(8)), {}, {"a"}});
        },
        [&](EditState& state) { std::ignore = renameLayer(state, toText(random.bounded(5))); },
        [&](EditState& state) { removeLayer(state); },
        [&](EditState& state) { moveLayer(state, coin() ? 1 : -1); },
        [&](EditState& state) { editLayer(state).opacity = random.bounded(101) / 100.0; },
        [&](EditState& state) {
            addLevel(state,
                     {.name = toText(random.bounded(9)), .size = {9, 7}, .tilesOf = coin() ? state.level : LevelId()});
        },
        [&](EditState& state) { duplicateLevel(state); },
        [&](EditState& state) { importLevels(state, drawnProject({"ab"})); },
        [&](EditState& state) { std::ignore = renameLevel(state, toText(random.bounded(9))); },
        [&](EditState& state) { removeLevel(state); },
        [&](EditState& state) { reframeLevel(state, rectBetween(cell(), cell()).adjusted(-2, -2, 2, 2)); },
        [&](EditState& state) { shiftLevel(state, cell(), coin()); },
        [&](EditState& state) {
            placeDoor(state, rectOf(cell()), {any(state.project.levels), {}, cell()}, coin());
        },
        [&](EditState& state) { removeDoor(state, any(document.level().doors)); },
        [&](EditState& state) { addTile(state.project, legend, {.name = "new"}); },
        [&](EditState& state) { storeStamp(state.project, random.bounded(1, 10), toolbox.settings().clip); },
        [&](EditState& state) { eraseCells(state, layersInReach(state, coin()), state.selection); },
    };
    const std::vector<std::function<void(EditState&)>> tileEdits{
        [&](EditState& state) { replaceTile(state, legend, tile, other, static_cast<Scope>(random.bounded(3))); },
        [&](EditState& state) { removeTile(state, legend, tile, tile == other ? TileId() : other); },
        [&](EditState& state) {
            std::ignore = setTileKey(state.project, legend, tile, KeyKind::Number, random.bounded(4));
        },
        [&](EditState& state) {
            assignArt(state.project, {.legend = legend, .tile = tile, .look = random.bounded(2)},
                      framesOf(state.project.sheets.at(0).id, {QRect(random.bounded(4) * 16, 0, 16, 16)}));
        },
        [&](EditState& state) {
            addTransition(state.project, legend,
                          {.name = "shore", .tiles = {tile}, .against = {other}, .recipe = BandRecipe{other}});
        },
    };
    if (const int kind = random.bounded(10); kind < 3) {
        must(document.edit("edit", edits[random.bounded(static_cast<int>(edits.size()))]));
    } else if (kind < 5 && tile) {
        must(document.edit("edit", tileEdits[random.bounded(static_cast<int>(tileEdits.size()))]));
    } else if (kind == 5) {
        document.showLevel(any(document.project().levels));
    } else {
        if (tile && coin())
            toolbox.chooseTile(tile);
        toolbox.configure([&](ToolSettings& settings) {
            settings = {static_cast<Tool>(random.bounded(11)),
                        static_cast<Shape>(random.bounded(5)),
                        random.bounded(1, 4),
                        coin(),
                        coin(),
                        settings.clip,
                        static_cast<ObjectShape>(random.bounded(6)),
                        toText(random.bounded(6)),
                        coin()};
            settings.clip = turned(settings.clip, static_cast<Turn>(random.bounded(4)));
        });
        const auto pointer = [&](Cell at) { return Pointer{at, coin(), coin(), at * 32.0, 20}; };
        toolbox.press(pointer(cell()), random.bounded(5) == 0 ? Toolbox::Secondary : Toolbox::Primary);
        toolbox.move(pointer(cell()));
        toolbox.release();
    }
}

RC_GTEST_PROP(History, UndoingAllGivesTheFirstBytesAndRedoingAllTheLast, (quint32 seed))
{
    Project project = drawnProject(randomRows(seed, {40, 12}, "..#ab "));
    project.sheets.add({.image = "/nowhere/sheet.png", .grid = SheetGrid()});
    Document document(project);
    Toolbox toolbox(document);
    QRandomGenerator random(seed);
    for (int step = 0; step < 80; ++step)
        editAtRandom(document, toolbox, random);
    const QByteArray last = savedBytes(document.project());
    RC_ASSERT(document.history().count() > 10);
    document.history().setIndex(0);
    RC_ASSERT(savedBytes(document.project()) == savedBytes(project));
    document.history().setIndex(document.history().count());
    RC_ASSERT(savedBytes(document.project()) == last);

    const TempFolder folder;
    must(writeProject(document.project(), folder.path("game.tilestride")));
    RC_ASSERT(savedBytes(folder.open("game.tilestride")) == last);
}

TEST(Clips, PastingIntoAnotherProjectBringsOnlyTheTilesThatItLacks)
{
    Document source(drawnProject({"a#b"}));
    const Clip clip =
        decodeClip(encodeClip(capture(source.project(), source.level().id, {source.layer().id}, QRect(0, 0, 2, 1))));
    Project lacking = drawnProject({"..."});
    Legend& legend = lacking.legends.edit(lacking.legends.at(0).id);
    legend.tiles.remove(tileOfSymbol(legend, '#'));
    const int tiles = legend.tiles.size();
    Document target(lacking);
    must(target.edit("", [&](EditState& state) { Ink(state, clip).paint(state, QRect(1, 0, 2, 1), {1, 0}); }));
    EXPECT_EQ(drawingOf(target), QStringList{".a#"});
    EXPECT_EQ(target.legend().tiles.size(), tiles + 1);
    EXPECT_TRUE(LevelView(target.project(), target.level().id).isSolid({2, 0}));
    EXPECT_TRUE(decodeClip("not a clip").isEmpty());
}

TEST(Cells, ReplacingReachesTheSelectionTheLevelOrTheProject)
{
    for (const Scope scope : {Scope::Selection, Scope::Level, Scope::Project}) {
        EditState state{drawnProject({"aa"})};
        state.level = state.project.startLevel;
        state.layer = firstLevel(state.project).layers[0].id;
        state.selection = rectOf({0, 0});
        addDrawnLevel(state.project, "Second", {"a."});
        const Legend legend = firstLegend(state.project);
        EXPECT_EQ(replaceTile(state, legend.id, tileOfSymbol(legend, 'a'), tileOfSymbol(legend, 'b'), scope),
                  static_cast<int>(scope) + 1);
    }
}

TEST(Cells, ReplacingInTheProjectReachesTilesOfTheSameNamesInOtherLegends)
{
    EditState state{drawnProject({"a"})};
    const Legend legend = firstLegend(state.project);
    const LevelId second = addDrawnLevel(state.project, "Second", {"aa."});
    state.project.levels.edit(second).layers[0].tiles()->legend = state.project.legends.add(legend);
    EXPECT_EQ(replaceNamesakes(state, legend.id, tileOfSymbol(legend, 'a'), tileOfSymbol(legend, 'b')), 2);
    EXPECT_EQ(LevelView(state.project, second).tileAt(0, {1, 0})->id, tileOfSymbol(legend, 'b'));
}

TEST(Levels, DoorsFollowARenameAndAResizeAndAreFlaggedAfterADelete)
{
    Project project = drawnProject({".."});
    const LevelId cave = addDrawnLevel(project, "Cave", {"..", ".a"});
    addDoor(project, project.startLevel, {0, 0}, cave, Cell(1, 1));
    Document document(project);
    const auto exit = [&] { return firstLevel(document.project()).doors.at(0).exit; };
    document.showLevel(cave);
    must(document.edit("", [](EditState& state) { return renameLevel(state, "Mine"); }));
    must(document.edit("", [](EditState& state) {
        return reframeLevel(state, areaAfterResize({2, 2}, {4, 3}, {2, 2}));
    }));
    EXPECT_EQ(drawingOf(document), QStringList({"    ", "  ..", "  .a"}));
    EXPECT_EQ(exit(), (Exit{cave, "Mine", Cell(3, 2)}));
    must(document.edit("", [](EditState& state) { return reframeLevel(state, {0, 0, 2, 2}); }));
    EXPECT_EQ(checkArrival(document.project(), exit()), Arrival::Outside);
    must(document.edit("", removeLevel));
    EXPECT_EQ(describeArrival(document.project(), exit()), "There is no level named “Mine”.");
}

TEST(Levels, TheWorldIsLaidOutByDistanceAndNoCardCoversAnother)
{
    Project project = drawnProject({".."});
    const LevelId near = addDrawnLevel(project, "Near", {".."});
    const LevelId far = addDrawnLevel(project, "Far", {".."});
    const LevelId alone = addDrawnLevel(project, "Alone", {".."});
    addDoor(project, project.startLevel, {0, 0}, near, {});
    addDoor(project, far, {0, 0}, near, {});
    project.levels.edit(alone).worldPosition = QPoint(100, 0);
    const auto cards = layOutWorld(project, worldLinks(project), {100, 50});
    EXPECT_EQ(cards[alone], QPoint(100, 0));
    EXPECT_EQ(cards[near], QPoint(100, 50));
    EXPECT_EQ(cards[far], QPoint(200, 0));
}

TEST(Tiles, AKeyClashIsRefusedByTheOtherTilesName)
{
    Project project = drawnProject({"a"});
    const Legend legend = firstLegend(project);
    EXPECT_THAT(refusal(setTileKey(project, legend.id, tileOfSymbol(legend, 'a'), KeyKind::Symbol, 'b')).message,
                Mentions("belongs to “b”"));
}

} // namespace

} // namespace tilestride
