#include "core/checks/checks.h"
#include "core/edits/set_up.h"
#include "core/formats/ldtk/derived.h"
#include "core/formats/ldtk/json_printer.h"
#include "core/formats/ldtk/names.h"
#include "core/formats/ldtk/project_tree.h"
#include "core/play/run.h"
#include "core/resolve/duties.h"
#include "core/resolve/world_layout.h"
#include "tests/support/ldtk.h"

namespace tilestride {

namespace {

using testing::ElementsAre;

class LdtkReading : public testing::Test {
protected:
    Loaded read(const std::function<void(Json&)>& change = {}) { return must(readInputs({writeKeep(folder, change)})); }

    Project setUp()
    {
        EditState state = stateAt(read().project, "Vault");
        applySetUp(state, proposeSetUp(state.project, state.level));
        return state.project;
    }

    static QStringList findingsOf(const Project& project)
    {
        QStringList codes;
        for (const Finding& finding : runChecks(Survey(project, {})))
            codes << finding.problem.code;
        return codes;
    }

    TempFolder folder;
};

TEST_F(LdtkReading, LayersComeBottomFirstWithTheirStacksGridsAndRules)
{
    const Loaded loaded = read();
    EXPECT_THAT(loaded.warnings, testing::IsEmpty()); // So the rules give the stored tiles.
    const Level& hall = firstLevel(loaded.project);
    QStringList names;
    for (const Layer& layer : hall.layers)
        names << layer.name;
    EXPECT_THAT(names, ElementsAre("Moss", "Walls", "Walls (rules)", "Fine", "Decor", "Decor (2)", "Things"));
    EXPECT_EQ(hall.size, QSize(10, 5));
    EXPECT_EQ(hall.layers[0].offset, QPoint(0, -4));
    EXPECT_EQ(hall.layers[3].tiles()->cellSize, QSize(8, 8));
    EXPECT_EQ(hall.layers[5].tiles()->cells.at({3, 1}).flips(), FlipHorizontal);
    const Table<Tile>& values = loaded.project.legends[hall.layers[1].tiles()->legend].tiles;
    EXPECT_EQ(values[hall.layers[1].tiles()->cells.at({4, 4}).tile()].name, "brick");
    EXPECT_THAT(values.at(1).tags, ElementsAre("built"));
    EXPECT_NE(values.at(0).keys[KeyKind::Color], values.at(1).keys[KeyKind::Color]);
    EXPECT_EQ(hall.layers[0].rules()->rules, loaded.project.levels.at(1).layers[0].rules()->rules);
    EXPECT_EQ(loaded.project, read().project);
}

TEST_F(LdtkReading, AStoreyLiesApartFromTheOneBelowIt)
{
    const Project project = read().project;
    EXPECT_EQ(project.levels.at(1).settings.place, QPoint(160, 0));
    EXPECT_THAT(neighboursOf(project, project.levels.at(1)), ElementsAre(&project.levels.at(0)));
    EXPECT_THAT(neighboursOf(project, project.levels.at(2)), testing::IsEmpty());
}

TEST_F(LdtkReading, FieldsArePropertiesOfTheirOwnTypes)
{
    Project project = read().project;
    std::vector<QJsonValue> values;
    for (const Property& property : editObjectOfType(project, "Hall", "Sign").properties)
        values.push_back(property.value);
    EXPECT_THAT(values,
                ElementsAre("Ünder\n\"here\"", QJsonArray{"2,1", "5,2"}, "#ff8000", 1.5, folder.path("sounds/a.ogg")));
    const MapObject player = editObjectOfType(project, "Hall", "Player");
    EXPECT_THAT(player.properties, testing::IsEmpty());
    EXPECT_EQ(propertiesOf(player, project.objectTypes).front().value, 3);
    const Reference attic{project.levels.at(2).id, editObjectOfType(project, "Attic", "Teleport").id};
    EXPECT_THAT(referencesIn(editObjectOfType(project, "Vault", "Teleport").properties, {}), ElementsAre(attic));
}

TEST_F(LdtkReading, WhatIsDerivedAgreesWithTheFile)
{
    const QString path = writeKeep(folder);
    const ldtk::ProjectTree tree = must(ldtk::readTree({path, folder.read("keep.ldtk")}));
    EXPECT_EQ(ldtk::withDerivedMembers(tree.root, folder.path()), tree.root);
}

TEST_F(LdtkReading, StaleTilesAreToldOf)
{
    const Loaded loaded =
        read([](Json& root) { editLayerInstance(root, 1, "Walls").edit("autoLayerTiles").editItems().pop_back(); });
    ASSERT_THAT(codesOf(loaded.warnings), ElementsAre("tiles-stale"));
    EXPECT_THAT(loaded.warnings[0].message, Mentions("1 cell of “Walls” in “Vault”"));
}

TEST_F(LdtkReading, ABadFileIsRefusedWithItsLine)
{
    writeKeep(folder);
    const QByteArray sound = folder.read("keep.ldtk");
    for (const auto& [from, to, words] : std::vector<std::array<const char*, 3>>{
             {R"("jsonVersion": "1.5.3")", R"("jsonVersion": "1.6.0")", "from LDtk 1.6.0"},
             {R"("jsonVersion": "1.5.3")", R"("jsonVersion": "0.9.3")", "save it in LDtk 1.0"},
             {R"("gridSize": 8)", R"("gridSize": 0)", "layers “Fine”: \"gridSize\" has to be a whole number from 1"},
             {R"("pxWid": 160)", R"("pxWid": "wide")", "levels “Hall”"},
             {R"("pxWid": 160)", R"("pxWid": 16000000)", "outside the limits"},
             {R"("layerDefUid": 3)", R"("layerDefUid": 99)", "no layer definition has the uid 99"},
             {R"("defUid": 32)", R"("defUid": 99)", "no entity definition"},
             {R"("pattern": [3])", R"("pattern": [3,3])", "1×1 numbers"},
             {R"("intGridCsv": [],)", R"("intGridCsv": [1],)", "has 1 numbers"},
             {R"("uid": 61)", R"("uid": 60)", "the number 60 too"},
             {R"("identifier": "Item")", R"("identifier": "")", "it has no \"identifier\""},
             {R"("identifier": "Door")", R"("identifier": "Player")", "entities “Player”: another has that name"},
             {R"("nextUid": 70)", R"("nextUid": 70 70)", "not valid JSON"}}) {
        const qsizetype at = sound.indexOf(from);
        ASSERT_GE(at, 0) << from;
        const Problem problem = refusal(
            readInputs({folder.write("keep.ldtk", QByteArray(sound).replace(at, qsizetype(strlen(from)), to))}));
        EXPECT_THAT(problem.message, Mentions(words));
        EXPECT_EQ(problem.line, lineAt(sound, int(at))) << to;
    }
    EXPECT_EQ(refusal(readInputs({folder.write("deep.ldtk", QByteArray(100000, '['))})).code, "limit");
}

TEST_F(LdtkReading, ABackgroundIsCroppedAndScaled)
{
    const Project project = read([](Json& root) {
                                root.edit("levels").editItems()[0].set(
                                    {{"bgRelPath", "stones.png"},
                                     {"bgPos", "Cover"},
                                     {"__bgPos", Json::Members{{"topLeftPx", QPoint()},
                                                               {"scale", Json::List{2.5, 2.5}},
                                                               {"cropRect", Json::List{0, 16, 64, 32}}}}});
                            }).project;
    const MapObject& picture = firstLevel(project).layers.front().objects()->objects.at(0);
    EXPECT_EQ(picture.size, QSizeF(160, 80));
    EXPECT_EQ(project.sprites[picture.sprite].frames.front().rect, QRect(0, 16, 64, 32));
}

TEST_F(LdtkReading, TheSetUpGuessesFromNamesAndProvesTheWorldAcrossItsEdges)
{
    const Project project = setUp();
    EXPECT_EQ(project.startLevel, project.levels.at(0).id);
    for (const Level& level : project.levels) {
        EXPECT_EQ(level.settings.movement, Movement::Platformer);
        EXPECT_FALSE(level.settings.start);
    }
    const LevelView hall(project, project.startLevel);
    EXPECT_EQ(hall.start(), Cell(1, 3));
    EXPECT_EQ(hall.passageAt({4, 2}), Passage::Ladder);
    EXPECT_EQ(hall.passageAt({4, 4}), Passage::Blocked);
    std::vector<Duty> duties;
    for (const ObjectType& type : project.objectTypes)
        duties.push_back(type.duty);
    EXPECT_THAT(duties,
                ElementsAre(Duty::None, Duty::Gives, Duty::Locks, Duty::Leads, Duty::Opens, Duty::None, Duty::None));
    EXPECT_THAT(findingsOf(project), testing::IsEmpty());

    tilestride::Run run(project, project.startLevel, std::nullopt, false);
    for (int tick = 0; tick < 600 && !run.state().isFinished(); ++tick)
        run.play(ButtonRight);
    EXPECT_EQ(run.level().name, "Attic");
    EXPECT_TRUE(run.state().isFinished());
}

TEST_F(LdtkReading, DutiesFollowTheFieldsAsTheyAreEdited)
{
    Project wrongKey = setUp();
    editObjectOfType(wrongKey, "Vault", "Door").properties.front().value = "Iron";
    EXPECT_THAT(findingsOf(wrongKey), testing::Contains("unwinnable"));
    Project buttonBehind = setUp();
    editObjectOfType(buttonBehind, "Attic", "Button").position.rx() += 32;
    EXPECT_THAT(findingsOf(buttonBehind), testing::Contains("unwinnable"));
    Project moved = setUp();
    editObjectOfType(moved, "Attic", "Teleport").position.rx() -= 16;
    EXPECT_EQ(withDutiesSpelledOut(moved).levels.at(1).doors.at(0).exit.entry, Cell(2, 3));
}

TEST_F(LdtkReading, ASwitchInAWallIsWorkedFromBesideIt)
{
    Project project = setUp();
    editObjectOfType(project, "Attic", "Button").position.ry() -= 16;
    EXPECT_THAT(findingsOf(project), testing::IsEmpty());
    editObjectOfType(project, "Attic", "Button").position.ry() -= 16;
    EXPECT_THAT(findingsOf(project), testing::Contains("unwinnable"));
}

TEST_F(LdtkReading, NothingIsCalledProvedBeforeTheSetUp)
{
    EXPECT_THAT(findingsOf(read().project), testing::Contains("not-set-up"));
}

TEST_F(LdtkReading, AWayWithNoFieldLeadsToTheNextLevelAndTheLastIsTheGoal)
{
    Project project = setUp();
    project.objectTypes[3].dutyField.clear();
    const Project spelled = withDutiesSpelledOut(project);
    EXPECT_EQ(spelled.levels.at(1).doors.at(0).exit, (Exit{project.levels.at(2).id, "Attic"}));
    EXPECT_EQ(LevelView(spelled, project.levels.at(2).id).cellsWithRole(Role::Goal).size(), 2);
}

TEST_F(LdtkReading, AnObjectMayBeALadder)
{
    Project project = setUp();
    project.objectTypes.back().duty = Duty::Ladder;
    editObjectOfType(project, "Hall", "Sign").size = {16, 48};
    EXPECT_EQ(LevelView(project, project.startLevel).passageAt({6, 1}), Passage::Ladder);
    EXPECT_EQ(compileProject(project)->world[0].passageAt({6, 2}), Passage::Ladder);
}

TEST(LdtkText, IsLaidOutByWeight)
{
    const auto again = [](const QByteArray& text, bool isMinified = false) {
        return ldtk::printed(must(ldtk::parseJson(text, {})), isMinified);
    };
    EXPECT_EQ(again(R"({"a":{"b":1.50,"c":true},"d":{},"e":["x","é\n"],"f":[1,2],"i":[true],"g":[{"h":null}]})"),
              "{\n\t\"a\": { \"b\": 1.5, \"c\": true },\n\t\"d\" : {},\n\t\"e\": [ \"x\", \"é\\n\" ],\n\t\"f\": "
              "[1,2],\n\t\"i\": [ true ],\n\t\"g\": [{ \"h\": null }]\n}");
    EXPECT_EQ(again(R"({"z": [1, 2], "a": {}})", true), R"({"z":[1,2],"a" : {}})");
    const QByteArray row = "\t\t" + QByteArray("0,").repeated(35) + '\n';
    EXPECT_EQ(again("{\"a\":[" + QByteArray("0,").repeated(104) + "0]}"),
              "{\n\t\"a\": [\n" + row + row + row.chopped(2) + "\n\t\t\n\t]\n}");
}

TEST(LdtkNames, AnIidGivesItsIdBackAndIdentifiersArePlain)
{
    for (const quint64 id : {quint64{1}, quint64{123456789}, LevelId::last().value}) {
        EXPECT_EQ(ldtk::idOfIid(ldtk::iidFor(id, 7)), id);
        EXPECT_NE(ldtk::iidFor(id, 7), ldtk::iidFor(id, 8));
        EXPECT_THAT(ldtk::iidFor(id, 7).toStdString(),
                    testing::MatchesRegex("[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}"));
    }
    EXPECT_EQ(ldtk::identifierFor("café <1>", "Capitalize"), "Cafe_1_");
    EXPECT_EQ(ldtk::identifierFor("2nd", "Uppercase"), "_2ND");
    EXPECT_THAT(ldtk::formerPositions({"a", "x", "c", "y"}, {"a", "b", "c"}), ElementsAre(0, 1, 2, -1));
    EXPECT_THAT(ldtk::formerPositions({"x", "c"}, {"a", "b", "c"}), ElementsAre(-1, 2));
}

} // namespace

} // namespace tilestride
