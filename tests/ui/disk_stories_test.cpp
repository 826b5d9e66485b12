#include "core/edits/level_edits.h"
#include "tests/support/window.h"

#include <QLabel>
#include <QProcess>
#include <QSignalSpy>

namespace tilestride {
namespace {

class DiskStory : public WindowTest {
protected:
    DiskStory()
    {
        Project project;
        addDrawnLevel(project, "Town", {"a..."});
        addDrawnLevel(project, "Inn", {"...."});
        must(writeProject(project, path));
        open("game.tilestride");
        clickCell({0, 0}, Qt::RightButton);
    }

    void pull(const std::function<void(Project&)>& change) const
    {
        const Project before = folder.open("game.tilestride");
        Project project = before;
        change(project);
        must(writeProject(project, path, before));
    }

    QString path = folder.path("game.tilestride");
};

TEST_F(DiskStory, APullMergesWithoutAQuestionAndOnlyAClashIsAskedAbout)
{
    clickCell({1, 0});
    pull([](Project& project) {
        addDrawnLevel(project, "Cave", {"b"});
        paintKey(project, {3, 0}, KeyKind::Symbol, '#');
    });
    EXPECT_TRUE(eventually([&] { return drawingOf(document).first() == "aa.#"; }));
    withDialog([&] { pull([](Project& project) {
                         paintKey(project, {1, 0}, KeyKind::Symbol, 'b');
                     }); },
               [&](QWidget& dialog) { clickButton(dialog, "Keep Mine"); });
    press("Ctrl+S");
    EXPECT_FALSE(window.isWindowModified());
    const Document saved(folder.open("game.tilestride"));
    EXPECT_EQ(drawingOf(saved).first(), "aa.#");
    EXPECT_THAT(levelNames(saved.project()), testing::ElementsAre("Town", "Inn", "Cave"));
}

TEST_F(DiskStory, QuittingAfterTheFilesWereDeletedOffersToSaveThem)
{
    const auto whole = folder.contents();
    for (const QString& name : whole.keys())
        QFile::remove(folder.path(name));
    EXPECT_TRUE(eventually([&] { return window.isWindowModified(); }));
    withDialog([&] { window.close(); },
               [&](QWidget& dialog) {
                   EXPECT_THAT(find<QLabel>("message")->text(), Mentions("last copy"));
                   clickButton(dialog, "Save");
               });
    EXPECT_EQ(folder.contents(), whole);
}

TEST_F(DiskStory, AnEditThatIsMadeWhileTheSaveAsksIsSavedToo)
{
    folder.write("map.txt", QByteArray("ab\nab\n"));
    open("map.txt");
    must(document.edit("", [](EditState& state) { editLevel(state).worldPosition = QPoint(1, 1); }));
    const QString sheet = folder.write("sheet.png", patternedSheet({1, 1}));
    withDialog([&] { press("Ctrl+S"); },
               [&](QWidget& dialog) {
                   must(document.edit("", [&](EditState& state) { state.project.sheets.add({.image = sheet}); }));
                   clickButton(dialog, "Save Anyway");
               });
    EXPECT_EQ(document.project().sheets.size(), 1);
    EXPECT_EQ(folder.open("map.txt").sheets.size(), 1);
}

TEST_F(DiskStory, ADeletedSheetIsReported)
{
    const QString sheet = folder.write("sheet.png", patternedSheet({1, 1}));
    must(document.edit("", [&](EditState& state) { state.project.sheets.add({.image = sheet}); }));
    QSignalSpy notices(&window.editor, &Editor::notice);
    QFile::remove(sheet);
    ASSERT_TRUE(notices.wait(20000));
    EXPECT_THAT(notices.first().first().toString(), Mentions("sheet.png has been deleted"));
}

TEST_F(DiskStory, TheMenuSetsUpGit)
{
    ASSERT_EQ(QProcess::execute("git", {"init", "-q", folder.path()}), 0);
    withDialog([&] { window.commands["file.gitSetup"]->trigger(); }, [&](QWidget&) { press("Return"); });
    EXPECT_THAT(QString(folder.read(".git/config")), Mentions("recursive = binary"));
}

} // namespace
} // namespace tilestride
