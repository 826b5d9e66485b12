#include "tests/support/window.h"
#include "widgets/editor/background_pool.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace tilestride {
namespace {

TEST(Waiting, APoolIsDestroyedWhileItsJobGoesOn)
{
    BackgroundPool::leftJobsEndWithin(-1);
    QSemaphore mayEnd;
    const QFuture<void> job = BackgroundPool(1).run([&] { mayEnd.acquire(); });
    EXPECT_FALSE(BackgroundPool::leftJobsEndWithin(1));
    mayEnd.release();
    EXPECT_TRUE(BackgroundPool::leftJobsEndWithin(-1));
    EXPECT_TRUE(job.isFinished());
}

class WaitingStory : public WindowTest {};

TEST_F(WaitingStory, LargeEditsGoThroughTheRunnerAndCanBeCancelled)
{
    openDrawn(drawnProject(QStringList(600, QString(600, u'.'))));
    const Project before = document.project();
    QStringList titles;
    bool goesOn = false;
    document.setRunner([&](const QString& title, const std::function<void()>& job) {
        titles << title;
        return runWithProgress([&](double) { return goesOn; }, job);
    });
    window.editor.toolbox.chooseTile(tileOfSymbol(document.legend(), '#'));
    press("F");
    clickCell({300, 300});
    EXPECT_TRUE(document.project() == before);
    EXPECT_FALSE(window.editor.toolbox.isBusy());
    goesOn = true;
    clickCell({300, 300});
    EXPECT_EQ(drawingOf(document), QStringList(600, QString(600, u'#')));
    press("Ctrl+A");
    press("Del");
    EXPECT_EQ(titles, (QStringList{"Filling…", "Filling…", "Delete…"}));
    EXPECT_EQ(document.history().count(), 3);
}

TEST_F(WaitingStory, AMapThatWasNotWhollyUnderstoodHasAProblem)
{
    const QString map = folder.write("a.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="gone.tsx"/>
        <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>)");
    const auto isListed = [&] {
        EXPECT_TRUE(QTest::qWaitFor([&] { return !window.checker.isBusy(); }));
        return std::ranges::any_of(window.checker.findings(),
                                   [](const Finding& each) { return each.problem.code == "tileset-missing"; });
    };
    must(window.storage.open({map}));
    EXPECT_TRUE(isListed());
    window.storage.startUntitled(drawnProject({"S."}));
    EXPECT_FALSE(isListed());
}

TEST_F(WaitingStory, SeveralMapsWantAWindowEach)
{
    folder.copySamples();
    const QSignalSpy wanted(&window.files, &FileFlow::windowWanted);
    EXPECT_TRUE(window.files.openEach({folder.path("isles.tilestride"), folder.path("rooms/Cellar.txt")}));
    EXPECT_EQ(window.storage.path(), folder.path("isles.tilestride"));
    ASSERT_EQ(wanted.size(), 1);
    EXPECT_EQ(wanted.first().first().toStringList(), QStringList{folder.path("rooms/Cellar.txt")});
}

} // namespace
} // namespace tilestride
