#include "app/cli/terminal_progress.h"
#include "core/base/progress.h"
#include "core/formats/project/project_file.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"

namespace tilestride {

namespace {

TEST(Progress, PartsDivideTheBarAndItNeverGoesBack)
{
    std::vector<double> shares;
    const auto note = [&](double share) {
        shares.push_back(share);
        return true;
    };
    EXPECT_TRUE(runWithProgress(note, [] {
        {
            const ProgressPart second(1, 2);
            const ProgressPart first(0, 2);
            reportProgress(1, 2);
        }
        reportProgress(1, 4);
        reportProgress(4, 4);
    }));
    EXPECT_THAT(shares, testing::ElementsAre(0.625, 0.625, 1));
}

TEST(Progress, ACancelledSaveLeavesNothingBehind)
{
    const TempFolder folder;
    const Project project = drawnProject(randomRows(1, {40, 40}, ".#"));
    EXPECT_FALSE(runWithProgress([](double share) { return share < 0.5; },
                                 [&] { must(writeProject(project, folder.path("a.tilestride"))); }));
    EXPECT_THAT(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                testing::IsEmpty());
}

TEST(Progress, ATerminalGetsABarThatIsClearedAgain)
{
    QString shown;
    QTextStream terminal(&shown);
    runWithBar(
        terminal, [] { reportProgress(1, 2); }, 0);
    EXPECT_EQ(shown, "\r[###############               ] 50%\r\x1b[K");
}

} // namespace

} // namespace tilestride
