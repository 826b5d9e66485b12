#include "core/document/storage.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/rule_edits.h"
#include "core/edits/set_up.h"
#include "core/edits/type_edits.h"
#include "core/edits/world_edits.h"
#include "core/formats/ldtk/json_printer.h"
#include "tests/support/ldtk_saving.h"
#include <QJsonDocument>

namespace tilestride {

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(LdtkSaving, AStrokeChangesItsCellsAndTheirTilesAndTakingItBackGivesTheSameBytes)
{
    const Json before = file();
    paint({7, 2}, 2);
    EXPECT_EQ(save(), "");
    expectSound();
    Json after = file();
    EXPECT_EQ(instance(0, "Walls")["intGridCsv"].at(27), Json(2));
    for (const char* layer : {"Walls", "Moss"})
        editLayerInstance(after, 0, layer) = before["levels"].at(0)["layerInstances"].itemWith("__identifier", layer);
    EXPECT_EQ(after, before);
    EXPECT_THAT(folder.names(), ElementsAre("keep.ldtk", "stones.png"));
    paint({7, 2}, 0);
    save();
    EXPECT_EQ(folder.read("keep.ldtk"), original);
}

TEST_F(LdtkSaving, AnotherLayoutOfTheTextIsKept)
{
    const QByteArray own = original;
    for (const QByteArray& text :
         {"\xef\xbb\xbf" + QByteArray(own).replace("\n", "\r\n") + "\r\n", QJsonDocument::fromJson(own).toJson(),
          QJsonDocument::fromJson(own).toJson(QJsonDocument::Compact)}) {
        folder.write("keep.ldtk", text);
        reopen();
        paint({7, 2}, 2);
        save();
        expectSound();
        const QByteArray changed = folder.read("keep.ldtk");
        const qsizetype untouched = text.size() / 4;
        EXPECT_TRUE(changed.first(untouched) == text.first(untouched) &&
                    changed.last(untouched) == text.last(untouched));
        EXPECT_EQ(changed.count('\r'), text.contains('\r') ? changed.count('\n') : 0);
    }
}

TEST_F(LdtkSaving, StaleTilesStayWhereNothingWasEdited)
{
    start([](Json& root) {
        editLayerInstance(root, 0, "Walls").edit("autoLayerTiles").editItems().front().edit("t") = 7;
    });
    paint({7, 2}, 2);
    save();
    EXPECT_EQ(instance(0, "Walls")["autoLayerTiles"].at(0)["t"], Json(7));
    paint({1, 1}, 2);
    save();
    expectSound();
}

TEST_F(LdtkSaving, AnOlderFileKeepsItsArithmeticAndItsSpelling)
{
    start([](Json& root) { root.edit("jsonVersion") = "1.2.5"; });
    rulesOfWalls().rules.edit(rulesOfWalls().rules.at(1).id).opacity = 0.75;
    state.project.ruleSets.edit(firstLevel(saved).layers[0].rules()->rules).rules.edit({20}).every = {2, 1};
    save();
    EXPECT_FALSE(instance(0, "Moss")["autoLayerTiles"].at(0).has("a"));
    const Json old = file();
    // LDtk leaves such tiles in the levels of a later file.
    start([&](Json& root) { (root = old).edit("jsonVersion") = "1.5.3"; });
    EXPECT_NE(firstLevel(saved).layers[2].rules()->arithmetic, RuleArithmetic::Current);
    paint({7, 2}, 2);
    save();
    expectSound();
}

TEST_F(LdtkSaving, StacksAndWhatTheyBlockFollowThePaint)
{
    goTo("Hall", "Decor (2)");
    paint({6, 3}, 3);
    goTo("Hall", "Decor");
    paint({9, 1}, 1);
    EXPECT_EQ(save(), "");
    expectSound();
    const Json tiles = instance(0, "Decor")["gridTiles"];
    std::vector<QPoint> cellsAndTiles;
    for (const Json& tile : tiles.items())
        cellsAndTiles.emplace_back(tile["d"].at(0).whole(), tile["t"].whole());
    EXPECT_THAT(cellsAndTiles,
                ElementsAre(QPoint(13, 14), QPoint(13, 15), QPoint(19, 0), QPoint(36, 13), QPoint(36, 2)));
    EXPECT_TRUE(instance(0, "Moss")["autoLayerTiles"].itemWith("d", QPoint(19, 19)).isNull());
}

TEST_F(LdtkSaving, BothCopiesOfAFieldAndTheTableOfContentsFollowAnEdit)
{
    MapObject& player = editObjectOfType(state.project, "Hall", "Player");
    player.position += QPointF(16, 0);
    player.properties = {{"life", PropertyType::Integer, 5}};
    editObjectOfType(state.project, "Hall", "Item").properties.clear();
    editObjectOfType(state.project, "Hall", "Item").sprite = {};
    EXPECT_EQ(save(), "");
    expectSound();
    EXPECT_EQ(field(0, "Player")["__value"], Json(5));
    EXPECT_EQ(field(0, "Player")["realEditorValues"].at(0)["params"].at(0), Json(5));
    EXPECT_EQ(field(0, "Item")["realEditorValues"], Json(Json::List()));
    const Json entry = file()["toc"].at(0)["instancesData"].at(0);
    EXPECT_EQ(entry["worldX"], Json(40));
    EXPECT_EQ(entry["fields"]["life"], Json(5));
}

TEST_F(LdtkSaving, ReferencesFollowTheirTargets)
{
    goTo("Attic", "Things");
    state.objects = {editObjectOfType(state.project, "Attic", "Door").id};
    removeObjects(state);
    goTo("Hall", "Things");
    MapObject teleport = editObjectOfType(state.project, "Vault", "Teleport");
    const ObjectId added = addObject(state, teleport);
    save();
    expectSound();
    EXPECT_EQ(field(2, "Button")["__value"], Json(Json::List()));
    const Json written = instance(0, "Things")["entityInstances"].items().back();
    EXPECT_EQ(field(2, "Teleport")["__value"]["entityIid"], written["iid"]); // The field is symmetrical.
    EXPECT_EQ(field(2, "Teleport")["__value"]["levelIid"], file()["levels"].at(0)["iid"]);
    EXPECT_TRUE(findObject(firstLevel(folder.open("keep.ldtk")), added).object);
}

TEST_F(LdtkSaving, LevelsAreAddedMovedResizedAndDeleted)
{
    must(addLevelInWorld(state, layOutWorld(state.project), state.level, {Lattice({}, {16, 16}, {4, 4}), {-64, 16}}));
    goTo("Level 4");
    paint({1, 1}, 1);
    goTo("Hall");
    must(duplicateLevel(state));
    const QRect attic = placedBounds(*levelNamed(state.project, "Attic"));
    moveLevelInWorld(state, layOutWorld(state.project), state.level, attic.topLeft() + QPoint(160, 0));
    goTo("Hall");
    must(reframeLevel(state, {0, -2, 10, 7}));
    goTo("Vault");
    removeLevel(state);
    EXPECT_THAT(save(), Mentions("other random tiles"));
    expectSound();
    const Json levels = file()["levels"];
    const auto summaryOf = [](const Json& level) {
        return fmt("%1 %2 %3 %4 %5", level["identifier"].text(), level["uid"].whole(), level.pair("world"),
                   level["worldDepth"].whole(), level["__neighbours"].at(0)["dir"].text());
    };
    QStringList summaries;
    QSet<QString> iids;
    for (const Json& level : levels.items()) {
        summaries << summaryOf(level);
        for (const Json& layer : level["layerInstances"].items()) {
            iids << layer["iid"].text();
            for (const Json& entity : layer["entityInstances"].items())
                iids << entity["iid"].text();
        }
    }
    EXPECT_THAT(summaries, ElementsAre("Hall 60 (0, -32) 0 w", "Hall_2 70 (320, 0) 1 w", "Attic 62 (160, 0) 1 e",
                                       "Level_4 71 (-64, 16) 0 e"));
    EXPECT_EQ(iids.size(), 4 * 5 + 3 + 3 + 4);
    EXPECT_EQ(file()["nextUid"], Json(72));
    EXPECT_EQ(field(0, "Sign", 1)["__value"].at(0)["cy"], Json(3));
    EXPECT_TRUE(field(2, "Teleport")["__value"].isNull());
}

TEST_F(LdtkSaving, ARenamedLevelIsNoLongerNamedByLdtk)
{
    must(renameLevel(state, "great hall"));
    EXPECT_EQ(save(), "");
    EXPECT_EQ(file()["levels"].at(0)["identifier"], Json("Great_hall"));
    EXPECT_EQ(file()["levels"].at(0)["useAutoIdentifier"], Json(false));
}

TEST_F(LdtkSaving, NullsThatLdtkLeavesAreReadAndKept)
{
    start([](Json& root) {
        editLayerInstance(root, 0, "Decor").edit("gridTiles").editItems().front().edit("t") = {};
        Json& rule = root.edit("defs")
                         .edit("layers")
                         .editItems()[3]
                         .edit("autoRuleGroups")
                         .editItems()[1]
                         .edit("rules")
                         .editItems()[1];
        rule.edit("tileRectsIds").editItems()[0].editItems().emplace_back();
        Json& entity = editLayerInstance(root, 0, "Things").edit("entityInstances").editItems()[2];
        entity.edit("fieldInstances").editItems()[1].edit("realEditorValues").editItems()[0] = {};
    });
    editObjectOfType(state.project, "Hall", "Sign").properties[1].value = QJsonArray{"1,1", "", "5,2"};
    EXPECT_EQ(save(), "");
    EXPECT_TRUE(instance(0, "Decor")["gridTiles"].at(0)["t"].isNull());
    EXPECT_TRUE(field(0, "Sign", 1)["__value"].at(1).isNull());
    EXPECT_EQ(field(0, "Sign", 1)["__value"].at(0)["cx"], Json(1));
}

TEST_F(LdtkSaving, ALevelChangesItsStoreyOnlyAmongThoseOfAnotherAndThatIsSaid)
{
    const QRect attic = placedBounds(saved.levels.at(2));
    moveLevelInWorld(state, layOutWorld(state.project), state.level, attic.topLeft() - QPoint(0, 400));
    EXPECT_EQ(save(), "");
    EXPECT_EQ(file()["levels"].at(0)["worldDepth"], Json(0));
    moveLevelInWorld(state, layOutWorld(state.project), state.level, attic.topLeft() - QPoint(0, 80));
    EXPECT_THAT(save(), Mentions("another storey"));
    EXPECT_EQ(file()["levels"].at(0)["worldDepth"], Json(1));
    EXPECT_EQ(file()["levels"].at(0)["worldY"], Json(-80));
}

TEST_F(LdtkSaving, AnEntityThatGoesToAnotherLevelKeepsItsIid)
{
    const Json before = instance(2, "Things")["entityInstances"].items().back();
    const MapObject exit = editObjectOfType(state.project, "Attic", "Exit");
    state.project.levels.edit(saved.levels.at(2).id).layers.back().objects()->objects.remove(exit.id);
    editLevel(state).layers.back().objects()->objects.add(exit);
    save();
    EXPECT_EQ(instance(0, "Things")["entityInstances"].items().back()["iid"], before["iid"]);
}

TEST_F(LdtkSaving, AStackGoesByTheOrderOfItsLayersAndCellsOverTheEdgeAreNamed)
{
    start([](Json& root) {
        root.edit("levels").editItems()[0].edit("pxHei") = 72;
        editLayerInstance(root, 0, "Fine").edit("intGridCsv").editItems().resize(180);
    });
    std::swap(editLevel(state).layers[4], editLevel(state).layers[5]);
    goTo("Hall", "Fine");
    paint({0, 9}, 1);
    EXPECT_THAT(save(), Mentions("over the edge"));
    EXPECT_EQ(instance(0, "Decor")["gridTiles"].at(0)["t"], Json(15));
    EXPECT_EQ(file()["levels"].at(0)["pxHei"], Json(72));
}

TEST_F(LdtkSaving, ALooseLevelIsPutOnTheGridOfItsWorld)
{
    start([](Json& root) {
        root.set({{"worldLayout", "GridVania"}, {"worldGridWidth", 160}, {"worldGridHeight", 80}});
    });
    must(duplicateLevel(state));
    EXPECT_EQ(save(), "");
    EXPECT_EQ(file()["levels"].at(1)["worldY"].whole() % 80, 0);
    EXPECT_TRUE(editLevel(state).settings.place);
}

TEST_F(LdtkSaving, LevelsInFilesOfTheirOwnAreWrittenToBoth)
{
    start([this](Json& root) {
        root.edit("externalLevels") = true;
        QDir(folder.path()).mkdir("keep");
        for (Json& level : root.edit("levels").editItems()) {
            const QString name = fmt("keep/%1.ldtkl", level["identifier"].text());
            Json whole = Json::Members{{"__header__", root["__header__"]}};
            whole.set(level.members());
            folder.write(name, ldtk::printed(whole));
            level.set({{"externalRelPath", name}, {"layerInstances", Json()}});
        }
    });
    paint({7, 2}, 2);
    EXPECT_THAT(must(planSaveInPlace(state.project, saved)).paths(), ElementsAre(folder.path("keep/Hall.ldtkl")));
    must(reframeLevel(state, {0, 0, 10, 6}));
    must(duplicateLevel(state));
    goTo("Attic");
    removeLevel(state);
    EXPECT_THAT(save(), Mentions("its file is left"));
    expectSound();
    EXPECT_EQ(file()["levels"].at(0)["pxHei"], Json(96));
    EXPECT_TRUE(file()["levels"].at(1)["layerInstances"].isNull());
    EXPECT_EQ(file("keep/Hall_2.ldtkl")["layerInstances"].items().size(), 5);
    EXPECT_THAT(refusal(readInputs({folder.path("keep/Hall.ldtkl")})).message, Mentions("open the .ldtk file"));
    QFile::remove(folder.path("keep/Vault.ldtkl"));
    EXPECT_EQ(refusal(readInputs({folder.path("keep.ldtk")})).file, folder.path("keep/Vault.ldtkl"));
}

TEST_F(LdtkSaving, WorldsAreFoldersAndALevelMovesBetweenThem)
{
    start([](Json& root) {
        const Json::List levels = std::exchange(root.edit("levels").editItems(), {});
        const auto world = [](const char* name, const char* layout, const Json::List& own) -> Json {
            return Json::Members{{"iid", name}, {"identifier", name}, {"worldLayout", layout}, {"levels", own}};
        };
        root.edit("worlds") =
            Json::List{world("Keep", "Free", {levels[0], levels[1]}), world("Extra", "LinearVertical", {levels[2]})};
    });
    EXPECT_EQ(saved.levels.at(2).folder, "Extra");
    EXPECT_FALSE(saved.levels.at(2).settings.place);
    Level& vault = state.project.levels.edit(saved.levels.at(1).id);
    vault.folder = "Extra";
    vault.settings.place.reset();
    EXPECT_EQ(save(), "");
    const Json moved = file()["worlds"].at(1)["levels"].at(0);
    EXPECT_EQ(moved["uid"], Json(61));
    EXPECT_EQ(moved["worldX"], Json(-1));
    EXPECT_EQ(file()["worlds"].at(0)["levels"].at(0)["__neighbours"], Json(Json::List()));
}

TEST_F(LdtkSaving, SideExportsAreCalledStaleAndNoCommandRuns)
{
    start([](Json& root) {
        root.set({{"simplifiedExport", true},
                  {"customCommands", Json::List{Json::Members{{"command", "touch ran"}, {"when", "AfterSave"}}}}});
    });
    paint({7, 2}, 2);
    EXPECT_THAT(save(), testing::AllOf(Mentions("the simplified export"), Mentions("kept, and not run")));
    EXPECT_EQ(file()["customCommands"].at(0)["command"], Json("touch ran"));
}

TEST_F(LdtkSaving, HowItIsPlayedIsKeptBesideIt)
{
    applySetUp(state, proposeSetUp(state.project, state.level));
    editLevel(state).doors.add({{}, {1, 1, 2, 1}, {saved.levels.at(2).id, "Attic", Cell(2, 3)}});
    editLevel(state).settings.tuning.jumpHeight = 2;
    editLevel(state).layers[5].aboveHero = true;
    editObjectOfType(state.project, "Hall", "Sign").mechanics.says = "Hi";
    state.project.startLevel = saved.levels.at(1).id;
    EXPECT_EQ(save(), "");
    EXPECT_EQ(folder.read("keep.ldtk"), original);
    EXPECT_EQ(folder.open("keep.ldtk"), saved);
    folder.write("keep.ldtk.play.json",
                 QByteArray(R"({"play": 1, "values": [{"layer": 5, "number": 1, "passage": "hard"}]})"));
    EXPECT_THAT(refusal(readInputs({folder.path("keep.ldtk")})).message, Mentions("passage"));
}

TEST_F(LdtkSaving, WhatLdtkChangesMeanwhileIsMergedWithUnsavedWork)
{
    Document document(saved);
    Storage storage(document);
    must(storage.open({folder.path("keep.ldtk")}));
    const auto edit = [&](const std::function<void()>& change) {
        must(document.edit("Edit", [&](EditState& edited) {
            state = edited;
            change();
            edited = state;
        }));
    };
    edit([&] { must(duplicateLevel(state)); });
    must(storage.save(must(storage.planSave())));
    edit([&] {
        goTo("Hall 2");
        paint({7, 2}, 2);
    });
    Json theirs = file();
    editLayerInstance(theirs, 1, "Fine").edit("intGridCsv").editItems()[0] = 1;
    theirs.edit("defs").edit("entities").editItems()[1].edit("color") = "#123456";
    theirs.edit("tutorialDesc") = "Theirs";
    folder.write("keep.ldtk", ldtk::printed(theirs));
    const OutsideChanges changes = must(storage.readOutsideChanges());
    EXPECT_THAT(changes.merged.conflicts, IsEmpty());
    must(storage.takeIn(changes));
    must(storage.save(must(storage.planSave())));
    saved = document.project();
    expectSound();
    EXPECT_EQ(saved.objectTypes[1].color, 0xff123456);
    EXPECT_EQ(instance(1, "Fine")["intGridCsv"].at(0), Json(1));
    EXPECT_EQ(instance(1, "Walls")["intGridCsv"].at(27), Json(2));
    EXPECT_EQ(file()["tutorialDesc"], Json("Theirs"));
    EXPECT_EQ(file()["defs"], theirs["defs"]);
}

TEST_F(LdtkSaving, RandomEditsAlwaysGiveASoundFile)
{
    QRandomGenerator random(21);
    for (int round = 0; round < 60 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const QStringList layers{"Walls", "Walls", "Fine", "Decor"};
        goTo(saved.levels.at(random.bounded(saved.levels.size())).name, layers[random.bounded(4)]);
        const Cell cell(random.bounded(10), random.bounded(5));
        switch (random.bounded(9)) {
        case 0:
            std::ignore = reframeWithinWorld(
                state, editLevel(state).bounds().adjusted(random.bounded(-1, 2), random.bounded(-1, 2), 1, 1));
            break;
        case 1:
            saved.levels.size() < 5 ? must(duplicateLevel(state)) : removeLevel(state);
            break;
        case 2:
            rulesOfWalls().rules.edit({14}).chance = random.bounded(100);
            break;
        case 3:
            editLevel(state).properties.front().value = random.bounded(2) ? "Snow" : "Cave";
            break;
        case 4:
            must(shiftLevel(state, cell, false));
            break;
        default:
            paint(cell, random.bounded(state.layer == layerNamed(editLevel(state).layers, "Fine")->id ? 2 : 4));
        }
        save();
        expectSound();
        if (round % 7 == 0)
            reopen();
    }
}

} // namespace

} // namespace tilestride
