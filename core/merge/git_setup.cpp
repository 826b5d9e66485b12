#include "core/merge/git_setup.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/files/files.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace tilestride {
namespace {

/// What git printed, without its line end.
Result<QString> runGit(const QString& folder, const QStringList& arguments)
{
    QProcess git;
    git.start("git", QStringList{"-C", folder} + arguments);
    if (!git.waitForStarted())
        return fail("no-git", tr("git could not be started; install it first"));
    if (!git.waitForFinished() || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return fail("git-failed",
                    fmt(tr("git says: %1"), QString::fromLocal8Bit(git.readAllStandardError()).simplified()), folder);
    return QString::fromUtf8(git.readAllStandardOutput()).section(u'\n', 0, 0);
}

/// Git fills in each % and hands the line to a shell.
QString driverCommand(const QString& program)
{
    const QString onPath = QStandardPaths::findExecutable("tilestride");
    const bool isOnPath = !onPath.isEmpty() && realPath(onPath) == realPath(program);
    const QString quoted = u'\'' + QString(program).replace("'", R"('\'')").replace("%", "%%") + u'\'';
    return (isOnPath ? "tilestride" : quoted) + " merge -- %O %A %B %P";
}

/// Gives whether the file changed.
Result<bool> addAttributes(const QString& path)
{
    const auto before = QFileInfo::exists(path) ? readFile(path) : QByteArray();
    TILESTRIDE_CHECK(before);
    QByteArray text = *before;
    const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    for (const QByteArray pattern : {"*.tilestride", "*.level"}) {
        const auto setsDriver = [&](const QByteArray& line) {
            const QByteArrayList words = line.simplified().split(' ');
            return words.first() == pattern && words.contains("merge=tilestride");
        };
        if (std::ranges::any_of(text.split('\n'), setsDriver))
            continue;
        if (!text.isEmpty() && !text.endsWith('\n'))
            text += lineEnd;
        text += pattern + " merge=tilestride" + lineEnd;
    }
    return writeFiles({{path, text}}).map([&] { return text != *before; });
}

} // namespace

Result<GitSetup> setUpGit(const QString& folder, const QString& program)
{
    const auto top = runGit(folder, {"rev-parse", "--show-toplevel"});
    TILESTRIDE_CHECK(top);
    // Without `recursive`, git has the driver merge the ancestors of a criss-cross too, which hides their conflict.
    const QMap<QString, QString> settings{
        {"name", "Tilestride projects and levels"}, {"driver", driverCommand(program)}, {"recursive", "binary"}};
    for (const QString& key : settings.keys()) {
        TILESTRIDE_CHECK(
            runGit(folder, {"config", "--local", "--replace-all", "merge.tilestride." + key, settings[key]}));
    }
    const QString attributes = QDir(*top).filePath(".gitattributes");
    const auto changed = addAttributes(attributes);
    TILESTRIDE_CHECK(changed);
    for (const char* sample : {"game.tilestride", "game.levels/A.a.level"}) {
        const auto driver = runGit(folder, {"check-attr", "merge", "--", sample});
        TILESTRIDE_CHECK(driver);
        if (!driver->endsWith(": tilestride"))
            return fail(
                "git-overridden",
                fmt(tr("another line of git's attributes sets how %1 files merge; remove its “merge” or “binary”"),
                    suffixOf(sample)),
                folder);
    }
    return GitSetup{attributes, *changed};
}

QString describe(const GitSetup& setup)
{
    const QString done = tr("Git now merges projects and levels with Tilestride in this clone.");
    if (!setup.attributesChanged)
        return done;
    return fmt(tr("%1 Commit %2. Each other clone needs this step once too."), done,
               QDir::toNativeSeparators(setup.attributesFile));
}

} // namespace tilestride
