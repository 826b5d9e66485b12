#include "core/edits/level_edits.h"
#include "core/merge/git.h"
#include "core/merge/git_setup.h"
#include "core/scripts/script_folders.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/scripts.h"
#include "tests/support/window.h"

namespace tilestride {

namespace {

class TeamStory : public WindowTest {
protected:
    TeamStory()
    {
        must(writeProject(drawnProject({"S.......", "........", "........", "........", ".......G"}), path));
    }
    ~TeamStory() override { QDir(userScriptsFolder()).removeRecursively(); }

    void openAnswering(const QString& name, const QString& button)
    {
        withDialog([&] { open(name); }, [&](QWidget& dialog) { clickButton(dialog, button); });
    }
    void paint(Cell cell, char symbol)
    {
        window.editor.edit("Paint", [&](EditState& state) { paintKey(state.project, cell, KeyKind::Symbol, symbol); });
    }
    [[nodiscard]] bool marks(std::size_t count)
    {
        return eventually([&] { return !review.isBusy() && review.places().size() == count; });
    }
    QString git(const QString& arguments)
    {
        return runGit(folder.path(),
                      QProcess::splitCommand("-c user.name=Test -c user.email=test@example.invalid " + arguments))
            .value_or("failed");
    }
    void commitPainting(const std::vector<std::pair<Cell, char>>& cells)
    {
        const Project saved = folder.open("game.tilestride");
        Project project = saved;
        for (const auto& [cell, symbol] : cells)
            paintKey(project, cell, KeyKind::Symbol, symbol);
        must(writeProject(project, path, saved));
        git("add -A");
        git("commit -m work");
    }
    void conflict()
    {
        commitPainting({});
        git("checkout -b other");
        commitPainting({{{1, 0}, 'b'}, {{6, 0}, 'b'}, {{3, 3}, '~'}});
        git("checkout main");
        commitPainting({{{1, 0}, 'a'}, {{6, 0}, 'a'}});
        ASSERT_EQ(git("merge other"), "failed");
    }

    QString path = folder.path("game.tilestride");
    Review& review = window.editor.review;
};

TEST_F(TeamStory, AProjectsScriptsWaitToBeAllowedAndReloadOnSave)
{
    folder.write(
        "tilestride-scripts/rule.js",
        QByteArray("tilestride.addCheck({code: 'rule', run(report) { report(project.levels[0], 'first'); }})"));
    openAnswering("game.tilestride", "Don't Allow");
    open("game.tilestride");
    EXPECT_TRUE(window.editor.scripts.library().checks.empty());
    const auto finds = [&](const QString& message) {
        return eventually([&] {
            return !window.checker.findings().empty() &&
                   window.checker.findings().front().problem.message.contains(message);
        });
    };
    window.commands["scripts.allow"]->trigger();
    EXPECT_TRUE(finds("first"));
    must(writeFiles({{folder.path("tilestride-scripts/rule.js"), "\nlet = = 1"}}));
    EXPECT_TRUE(finds("rule.js:2"));
    must(writeFiles(
        {{folder.path("tilestride-scripts/rule.js"), "project.levels[0].layers[0].fill(null, [1, 0, 7, 1])"}}));
    ASSERT_TRUE(eventually([&] { return window.commands["script.rule"] != nullptr; }));
    window.commands["script.rule"]->trigger();
    EXPECT_EQ(drawingOf(document).first(), "S       ");
    window.saving.save();
    window.files.close();
    EXPECT_FALSE(window.commands["script.rule"]);
}

TEST_F(TeamStory, ACommandAsksItsFormAndIsOneUndoStep)
{
    must(writeFiles({{userScriptsFolder() + "/cave.js", must(readFile(exampleScript("cave.js")))}}));
    open("game.tilestride");
    withDialog([&] { window.commands["script.generate-a-cave"]->trigger(); },
               [&](QWidget& dialog) {
                   type(find("name"), firstLevel(document.project()).name);
                   clickButton(dialog, "Run");
                   EXPECT_TRUE(dialog.isVisible());
                   EXPECT_EQ(document.history().count(), 0);
                   type(find("name"), "Grotto");
                   clickButton(dialog, "Run");
               });
    EXPECT_EQ(document.level().name, "Grotto");
    EXPECT_THAT(window.stage->notice().text(), Mentions("Grotto can be finished"));
    press("Ctrl+Z");
    EXPECT_FALSE(window.storage.isModified());
}

TEST_F(TeamStory, TheConsoleKeepsItsVariablesAndARunawayLineIsCancelled)
{
    open("game.tilestride");
    press("Ctrl+Shift+J");
    const auto enter = [&](const QString& line) {
        type(find("consoleLine"), line);
        press("Return");
    };
    enter("const layer = project.selection.layer");
    enter("layer.set(1, 0, null); layer.find(null)");
    EXPECT_THAT(find<QPlainTextEdit>("consoleLog")->toPlainText(), Mentions("\n[[1, 0]]"));
    withDialog([&] { enter("layer.fill(null); for (;;) print('more')"); },
               [&](QWidget& dialog) {
                   clickButton(dialog, "Cancel");
                   EXPECT_TRUE(eventually([&] { return dialog.isHidden(); }));
               });
    EXPECT_EQ(drawingOf(document).first(), "S ......");
    EXPECT_EQ(document.history().count(), 1);
}

TEST_F(TeamStory, AMapInAScriptsFormatOpensOnceThatIsAllowed)
{
    folder.write("tilestride-scripts/run-length.js", must(readFile(exampleScript("run-length.js"))));
    folder.write("a.rle", QByteArray("3*1\n0 2*1\n"));
    openAnswering("a.rle", "Allow");
    window.editor.edit("Erase", [](EditState& state) { editCells(state.project).set({1, 0}, {}); });
    press("Ctrl+S");
    EXPECT_EQ(folder.read("a.rle"), "1 . 1\n0 2*1\n");
}

TEST_F(TeamStory, CompareFollowsTheEditsAndRevertsAnyPart)
{
    open("game.tilestride");
    paint({2, 0}, '#');
    press("Ctrl+Shift+K");
    ASSERT_TRUE(marks(1));
    for (const Cell cell : {Cell(6, 4), Cell(7, 3)})
        paint(cell, '#');
    ASSERT_TRUE(marks(2));
    EXPECT_TRUE(eventually([&] { return find<QLabel>("verdicts")->text().contains("no longer be"); }));
    window.editor.edit("Select", [](EditState& state) { state.selection = QRect(7, 2, 1, 3); });
    click(find("compare.revertSelection"));
    EXPECT_EQ(drawingOf(document), QStringList({"S.#.....", "........", "........", "........", "......#G"}));
    for (const int left : {2, 1}) {
        ASSERT_TRUE(marks(left));
        press("Alt+Down");
        click(find("firstSide"));
    }
    EXPECT_TRUE(marks(0));
    EXPECT_FALSE(window.storage.isModified());
    press("Ctrl+Z");
    ASSERT_TRUE(marks(1));
    press("Ctrl+S");
    EXPECT_TRUE(marks(0));
}

TEST_F(TeamStory, AMapIsComparedWithItsLastCommit)
{
    git("init -b main");
    folder.write("room.txt", QByteArray("#####\r\n#.a.#\r\n#####\r\n"));
    commitPainting({});
    folder.write("room.txt", QByteArray("#####\r\n#..b#\r\n####.\r\n"));
    open("room.txt");
    window.commands["compare.commit"]->trigger();
    ASSERT_TRUE(marks(1));
    click(find("compare.revertAll"));
    press("Ctrl+S");
    EXPECT_EQ(git("status --porcelain --untracked-files=no"), "");
}

TEST_F(TeamStory, AMergeIsSettledOnTheCanvas)
{
    git("init -b main");
    must(setUpGit(folder.path(), TILESTRIDE_PROGRAM));
    conflict();
    open("game.tilestride");
    ASSERT_TRUE(eventually([&] { return window.stage->notice().text().contains("conflicts"); }));
    clickButton(window.stage->notice(), "Settle…");
    ASSERT_TRUE(marks(2));
    EXPECT_FALSE(window.commands["merge.finish"]->isEnabled());
    clickCell({6, 0});
    EXPECT_EQ(document.history().count(), 0);
    EXPECT_EQ(find<QToolButton>("secondSide")->text(), "Theirs (other)");
    click(find("secondSide"));
    press("Ctrl+Z");
    ASSERT_TRUE(marks(2));
    EXPECT_EQ(review.unsettled().size(), 2);
    press("Ctrl+Y");
    ASSERT_TRUE(marks(2));
    click(find("firstSide"));
    click(find("merge.finish"));
    EXPECT_TRUE(eventually([&] { return !find("sheet")->visibleRegion().isEmpty(); }));
    EXPECT_NE(git("commit -m merged"), "failed");
    EXPECT_EQ(git("status --porcelain"), "");
    EXPECT_EQ(drawingOf(Document(folder.open("game.tilestride"))),
              QStringList({"Sa....b.", "........", "........", "...~....", ".......G"}));
}

TEST_F(TeamStory, UndoOpensAPlaceWhereOursWasKeptAndGoingFurtherBackEndsTheSettling)
{
    git("init -b main");
    must(setUpGit(folder.path(), "no-such-program"));
    conflict();
    open("game.tilestride");
    window.commands["merge.settle"]->trigger();
    ASSERT_TRUE(marks(2));
    click(find("firstSide"));
    EXPECT_EQ(review.unsettled().size(), 1);
    press("Ctrl+Z");
    ASSERT_TRUE(marks(2));
    EXPECT_EQ(review.unsettled().size(), 2);
    EXPECT_EQ(drawingOf(document).at(3), "...~....");
    press("Ctrl+Z");
    EXPECT_EQ(drawingOf(document).at(3), "........");
    EXPECT_EQ(review.mode(), Review::Off);
    EXPECT_TRUE(eventually([&] { return window.stage->notice().text().contains("conflicts"); }));
}

TEST_F(TeamStory, FinishMarksNoOtherConflictThanTheOneThatWasSettled)
{
    git("init -b main");
    must(setUpGit(folder.path(), TILESTRIDE_PROGRAM));
    conflict();
    open("game.tilestride");
    window.commands["merge.settle"]->trigger();
    click(find("merge.theirs"));
    git("merge --abort");
    commitPainting({{{0, 2}, '#'}});
    ASSERT_EQ(git("merge other"), "failed");
    withDialog([&] { window.commands["merge.finish"]->trigger(); },
               [&](QWidget& dialog) { clickButton(dialog, "Close"); });
    EXPECT_NE(git("ls-files --unmerged"), "");
}

TEST_F(TeamStory, AProjectWithConflictMarkersOpensToBeSettled)
{
    git("init -b main");
    conflict();
    openAnswering("game.tilestride", "Settle Here");
    click(find("merge.theirs"));
    EXPECT_EQ(drawingOf(document).first(), "Sb....b.");
    EXPECT_THAT(folder.names(), testing::Contains(Mentions(".level.orig")));
}

TEST_F(TeamStory, UnsavedEditsThatClashWithAPullAreSettledPlaceByPlace)
{
    open("game.tilestride");
    paint({1, 0}, 'a');
    paint({6, 0}, 'a');
    commitPainting({{{1, 0}, 'b'}, {{6, 0}, 'b'}});
    withDialog([&] { window.saving.takeInChanges(); },
               [&](QWidget& dialog) { clickButton(dialog, "Choose for Each"); });
    ASSERT_TRUE(marks(2));
    withDialog([&] { window.saving.save(); }, [&](QWidget& dialog) { clickButton(dialog, "Cancel"); });
    EXPECT_EQ(drawingOf(Document(folder.open("game.tilestride"))).first(), "Sb....b.");
    click(find("secondSide"));
    click(find("firstSide"));
    click(find("merge.finish"));
    EXPECT_EQ(drawingOf(document).first(), "Sb....a.");
    EXPECT_EQ(review.mode(), Review::Off);
}

} // namespace

} // namespace tilestride
