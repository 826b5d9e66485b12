#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/review/file_diff.h"
#include <QProcess>
#include <csignal>

namespace tilestride {

namespace {

GitVersion versionFromGit(const QString& path, const QString& copy, const QString& blob)
{
    const bool isMissing = blob == ".";
    return {absolutePath(path), isMissing ? QString() : absolutePath(copy),
            isMissing || blob.count(u'0') == blob.size() ? QString() : blob};
}

/// Git gives up on all further files if a driver fails, so this one falls back on git's own lines.
Result<Outcome> runGitDiff(const Invocation& given)
{
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // Leaving git's pager early is no failure.
#endif
    const QStringList words = given.parser.positionalArguments();
    if (words.size() == 1) {
        given.out << fmt(Tr::tr("%1 is not merged yet. Open it in Tilestride to settle its conflicts."), words.first())
                  << Qt::endl;
        return Success;
    }
    if (words.size() < 7 || words.size() > 9)
        return misuse(Tr::tr("git calls this with seven arguments; to compare two maps, use diff"));
    const QString newPath = words.value(7, words[0]);
    const Invocation call = given.about({newPath});
    call.out << (newPath == words[0] ? fmt("tilestride diff %1", newPath)
                                     : fmt("tilestride diff %1 %2", words[0], newPath))
             << Qt::endl;
    constexpr int mostFilesJudged = 12;
    const auto lines = withinMemory([&] {
        return describeFileChange(versionFromGit(words[0], words[1], words[2]),
                                  versionFromGit(newPath, words[4], words[5]),
                                  qEnvironmentVariableIntValue("GIT_DIFF_PATH_TOTAL") <= mostFilesJudged);
    });
    if (lines) {
        for (const QString& line : *lines)
            call.out << (line.isEmpty() ? QString() : "  " + line) << u'\n';
        call.out << Qt::endl;
        return Success;
    }
    QProcess git;
    git.start("git", {"diff", "--no-index", "--no-ext-diff", "--no-color", "--", words[1], words[4]});
    git.waitForFinished();
    call.out << "  " << fmt(Tr::tr("It is compared line by line, since it cannot be read: %1"), describe(lines.error()))
             << u'\n' << QString::fromUtf8(git.readAllStandardOutput()) << Qt::endl;
    return Success;
}

} // namespace

Command gitDiffCommand()
{
    return {"git-diff",
            "PATH OLD-FILE OLD-HASH OLD-MODE NEW-FILE NEW-HASH NEW-MODE",
            Tr::tr("Says in words how one file has changed, as a git diff driver."),
            {},
            runGitDiff,
            true,
            false};
}

} // namespace tilestride
