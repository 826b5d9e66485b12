#include "core/merge/git.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace tilestride {

QString repositoryAbove(const QString& folder)
{
    for (QDir each(folder); !folder.isEmpty();) {
        if (each.exists(".git"))
            return each.path();
        if (each.isRoot() || !each.cdUp())
            break;
    }
    return {};
}

Result<QByteArray> runGit(const QString& folder, const QStringList& arguments)
{
    QProcess git;
    // A folder that was unpacked from an archive may name any program as its monitor, and reading the index starts
    // that.
    git.start("git", QStringList{"-C", folder, "-c", "core.fsmonitor=", "--literal-pathspecs"} + arguments);
    if (!git.waitForStarted())
        return fail("no-git", Tr::tr("git could not be started; install it first"));
    git.closeWriteChannel();
    if (!git.waitForFinished() || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return fail("git-failed",
                    fmt(Tr::tr("git says: %1"), QString::fromLocal8Bit(git.readAllStandardError()).simplified()),
                    folder);
    return git.readAllStandardOutput();
}

Result<QString> askGit(const QString& folder, const QStringList& arguments)
{
    return runGit(folder, arguments).map([](const QByteArray& printed) {
        return QString::fromUtf8(printed).section(u'\n', 0, 0);
    });
}

Result<QByteArray> mergedByLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail("write-failed", folder.errorString());
    TILESTRIDE_CHECK(writeFiles(
        {{folder.filePath("ours"), ours}, {folder.filePath("base"), base}, {folder.filePath("theirs"), theirs}}));
    return runGit(folder.path(), {"merge-file", "--stdout", "--ours", "ours", "base", "theirs"});
}

} // namespace tilestride
