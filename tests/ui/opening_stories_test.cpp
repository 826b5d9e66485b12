#include "core/edits/set_up.h"
#include "core/resolve/level_view.h"
#include "tests/support/window.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

namespace tilestride {
namespace {

using OpeningStory = WindowTest;

const QByteArray strangersLevel = "------------\n"
                                  "----SQS--?--\n"
                                  "-------<>---\n"
                                  "---E---[]--F\n"
                                  "XXXXX-XXXXXX\n";

QString keysWith(const Project& project, const std::function<bool(const KeyMeaning&)>& test)
{
    QString names;
    for (const KeyMeaning& key : proposeSetUp(project, project.startLevel).keys)
        names += test(key) ? project.legends[key.legend].tiles[key.tile].name : QString();
    std::ranges::sort(names);
    return names;
}

TEST(SetUpGuesses, WallsStartGoalAndMovementAreToldFromTheCells)
{
    const TempFolder folder;
    const std::vector<std::tuple<QByteArray, QString, QString, Movement>> examples{
        {QByteArray(strangersLevel).replace("---E", "-E-E"), "<>?QSX[]", "F", Movement::Platformer},
        {"WWWWWW\nWP...W\nW.Wk.W\nW...GW\nWWWWWW\n", "W", "GP", Movement::Walk},
        {"1,1,1,1,1\n1,0,0,0,1\n1,0,5,0,1\n1,0,0,0,1\n1,1,1,1,1\n", "1", "", Movement::Walk}};
    for (const auto& [text, walls, ends, movement] : examples) {
        const Project project = must(readInputs({folder.write("a.txt", text)})).project;
        EXPECT_TRUE(needsSetUp(project, project.startLevel));
        EXPECT_EQ(keysWith(project, [](const KeyMeaning& key) { return key.passage == Passage::Blocked; }), walls);
        EXPECT_EQ(
            keysWith(project, [](const KeyMeaning& key) { return key.role == Role::Start || key.role == Role::Goal; }),
            ends);
        EXPECT_EQ(proposeSetUp(project, project.startLevel).movement, movement);
    }
}

TEST_F(OpeningStory, AStrangersMapIsPlayableInFourActions)
{
    dropFile(folder.write("run.txt", strangersLevel));
    withDialog([&] { clickButton(window.stage->notice(), "Set Up for Play…"); }, [&](QWidget&) { press("Return"); });
    press("F5");
    EXPECT_TRUE(window.stage->isPlaying());
    EXPECT_LE(actions, 4);
    const LevelView view(document.project(), document.level().id);
    EXPECT_EQ(view.start(), Cell(1, 3));
    EXPECT_TRUE(view.isSideOn() && view.isSolid({1, 4}));

    press("Esc");
    press("Ctrl+S");
    EXPECT_EQ(folder.read("run.txt"), strangersLevel);
    const Project again = folder.open("run.txt");
    EXPECT_FALSE(needsSetUp(again, again.startLevel));
}

TEST_F(OpeningStory, OneTickCountsForAllSelectedKeys)
{
    dropFile(folder.write("run.txt", strangersLevel));
    withDialog([&] { window.commands["level.setUp"]->trigger(); },
               [&](QWidget&) {
                   auto* keys = find<QTreeWidget>("keys");
                   keys->selectAll();
                   const QRect hazard = keys->visualRect(keys->model()->index(1, 5));
                   click(keys->viewport(), QPoint(hazard.left() + 10, hazard.center().y()));
                   press("Return");
               });
    for (const Tile& tile : firstLegend(document.project()).tiles)
        EXPECT_EQ(tile.passage, Passage::Hazard);
}

TEST_F(OpeningStory, DoubtBringsUpTheCandidatesAndTheChoiceIsRemembered)
{
    const QByteArray text = "walls = [0,1,0,0,1,0,0,1,0,0,1,0]\n";
    folder.write("a.py", text);
    withDialog([&] { window.files.open({folder.path("a.py")}); },
               [&](QWidget& dialog) {
                   EXPECT_THAT(find<QPlainTextEdit>("excerpt")->toPlainText(), Mentions("walls = [0,1"));
                   find<QSpinBox>("width")->setValue(3);
                   EXPECT_EQ(find<QTreeWidget>("grids")->topLevelItem(0)->text(2), "3×4");
                   clickButton(dialog, "Import");
               });
    EXPECT_EQ(document.level().size, QSize(3, 4));
    EXPECT_FALSE(window.isWindowModified());
    EXPECT_EQ(folder.read("a.py"), text);
    EXPECT_EQ(firstLevel(folder.open("a.py")).size, QSize(3, 4));
}

TEST_F(OpeningStory, AnotherProgramsChangeToOneLevelOfACollectionIsMerged)
{
    const QByteArray text = "; 1\n#####\n#@$.#\n#####\n\n; 2\n#####\n#.$@#\n#####\n";
    dropFile(folder.write("a.xsb", text));
    must(document.edit("Paint", [](EditState& state) {
        editCells(state.project).set({3, 1}, editCells(state.project).at({0, 0}));
    }));
    const QByteArray theirs = "Our puzzles\n\n" + QByteArray(text).replace("#.$@#", "#*.@#");
    folder.write("a.xsb", theirs);
    must(window.storage.takeIn(must(window.storage.readOutsideChanges())));
    press("Ctrl+S");
    EXPECT_EQ(folder.read("a.xsb"), QByteArray(theirs).replace("#@$.#", "#@$##"));
}

} // namespace
} // namespace tilestride
