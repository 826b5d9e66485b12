#include "core/load_save/reading.h"
#include "tests/support/window.h"
#include "widgets/panels/output_panel.h"

namespace tilestride {

namespace {

class OwnGameStory : public WindowTest {
protected:
    OwnGameStory()
    {
        folder.copySamples();
        folder.write("game.sh",
                     QByteArray(R"(for word; do echo "[$word]"; done; ls "$1"; echo "$TILESTRIDE_X" >&2; exit 3)"));
    }

    [[nodiscard]] QString output() { return window.findChild<QPlainTextEdit*>("gameOutput")->toPlainText(); }
    [[nodiscard]] bool ends()
    {
        return eventually([&] { return output().contains("The game"); });
    }

    void run(const QString& typed)
    {
        withDialog([&] { press("Ctrl+Return"); },
                   [&](QWidget&) {
                       type(find("gameCommand"), typed);
                       press("Return");
                   });
    }

    void comesWith(const QString& command)
    {
        const Project saved = folder.open("isles.tilestride");
        Project project = saved;
        project.gameCommand = command;
        must(writeProject(project, folder.path("isles.tilestride"), saved));
        open("isles.tilestride");
    }
};

TEST_F(OwnGameStory, OneKeyExportsTheUnsavedLevelAndStartsTheGame)
{
    open("isles.tilestride");
    window.editor.edit("Rename", [](EditState& state) { editLevel(state).name = "$(touch bad) isle"; });
    run("sh game.sh {folder} {level} {x},{y}");
    ASSERT_TRUE(ends());
    const Cell start = LevelView(document.project(), document.level().id).playStart();
    EXPECT_THAT(output(), testing::AllOf(Mentions(fmt("[$(touch bad) isle]\n[%1,%2]\n", start.x(), start.y())),
                                         Mentions("$(touch bad) isle.json\natlas.png"),
                                         Mentions(fmt("\n%1\nThe game ended with the error status 3.", start.x()))));
    EXPECT_TRUE(find("gameOutput"));
    EXPECT_FALSE(QFileInfo::exists(folder.path("bad")));

    withDialog([&] { window.commands["file.exportAll"]->trigger(); }, [&](QWidget&) { press("Return"); });
    press("Ctrl+Return");
    ASSERT_TRUE(ends());
    EXPECT_THAT(output(), Mentions(fmt("[%1]", folder.path("game"))));
    press("Ctrl+S");
    EXPECT_EQ(folder.open("isles.tilestride").exports.size(), 1);
    EXPECT_EQ(folder.open("isles.tilestride").gameCommand, "sh game.sh {folder} {level} {x},{y}");
}

TEST_F(OwnGameStory, ACommandThatCameWithTheProjectRunsOnlyOnceItIsAllowed)
{
    comesWith("touch ran");
    withDialog([&] { press("Ctrl+Return"); },
               [&](QWidget&) {
                   EXPECT_EQ(find<QLabel>("program")->text(), "touch");
                   EXPECT_EQ(find<QPlainTextEdit>("arguments")->toPlainText(), "ran");
                   press("Return");
               });
    withDialog([&] { window.commands["game.command"]->trigger(); }, [&](QWidget&) { press("Return"); });
    EXPECT_EQ(output(), "");

    const auto allow = [&] {
        withDialog([&] { press("Ctrl+Return"); }, [&](QWidget& dialog) { clickButton(dialog, "Allow and Run"); });
    };
    allow();
    EXPECT_TRUE(ends() && QFile::remove(folder.path("ran")));
    open("isles.tilestride");
    press("Ctrl+Return");
    EXPECT_TRUE(ends() && QFile::remove(folder.path("ran")));

    comesWith("touch other");
    allow();
    EXPECT_TRUE(ends() && QFileInfo::exists(folder.path("other")));
}

TEST_F(OwnGameStory, ATargetOutsideTheProjectsFolderIsAskedAboutOnce)
{
    const TempFolder elsewhere;
    const Project saved = folder.open("isles.tilestride");
    Project project = saved;
    project.exports = {{.format = "game", .path = elsewhere.path(), .allLevels = true}};
    must(writeProject(project, folder.path("isles.tilestride"), saved));
    open("isles.tilestride");
    withDialog([&] { press("Ctrl+E"); }, [&](QWidget&) { press("Esc"); });
    EXPECT_THAT(elsewhere.names(), testing::IsEmpty());
    withDialog([&] { press("Ctrl+E"); }, [&](QWidget& dialog) { clickButton(dialog, "Export"); });
    ASSERT_TRUE(QFile::remove(elsewhere.path("game.json")));
    press("Ctrl+E");
    EXPECT_THAT(elsewhere.names(), testing::Contains("game.json"));
    withDialog([&] { window.commands["file.targets"]->trigger(); },
               [&](QWidget& dialog) { clickButton(dialog, "Forget All"); });
    EXPECT_THAT(document.project().exports, testing::IsEmpty());
}

TEST_F(OwnGameStory, AMapIsSavedInPlaceFirstAndStoppingEndsWhatTheGameStarted)
{
    folder.write("room.txt", QByteArray("1 1\n1 0\n"));
    folder.write("game.sh", QByteArray(R"(cat "$1"; (trap '' TERM; exec sleep 60) & echo "child $!")"));
    open("room.txt");
    clickCell({1, 1}, Qt::RightButton);
    clickCell({0, 0});
    run("sh game.sh {file}");
    ASSERT_TRUE(ends());
    EXPECT_THAT(output(), Mentions("0 1\n1 0\n"));
    const QString child = fmt("/proc/%1/cwd", output().section("child ", 1).section(u'\n', 0, 0));
    EXPECT_TRUE(QFileInfo::exists(child));
    window.commands["game.stop"]->trigger();
    EXPECT_THAT(output(), Mentions("The game was stopped."));
    EXPECT_TRUE(eventually([&] { return !QFileInfo::exists(child); }));
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(OwnGameStory, AProgramThatIsNotThereIsSaidToBeSo)
{
    open("isles.tilestride");
    run("no-such-game");
    EXPECT_TRUE(eventually([&] { return output().contains("“no-such-game” could not be started"); }));
}

} // namespace

} // namespace tilestride
