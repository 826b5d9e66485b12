#include "core/merge/git_setup.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/merge/git.h"

#include <QDir>
#include <QStandardPaths>

namespace tilestride {
namespace {

/// Git hands its drivers' lines to a shell.
QString programForShell(const QString& program)
{
    const QString onPath = QStandardPaths::findExecutable("tilestride");
    const bool isOnPath = !onPath.isEmpty() && realPath(onPath) == realPath(program);
    return isOnPath ? "tilestride" : u'\'' + QString(program).replace("'", R"('\'')") + u'\'';
}

/// Gives whether the file changed.
Result<bool> addAttributes(const QString& path)
{
    const auto before = QFileInfo::exists(path) ? readFile(path) : QByteArray();
    TILESTRIDE_CHECK(before);
    QByteArray text = *before;
    const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    for (const QByteArray driver : {"merge=tilestride", "diff=tilestride"}) {
        for (const QByteArray pattern : {"*.tilestride", "*.level"}) {
            const auto setsDriver = [&](const QByteArray& line) {
                const QByteArrayList words = line.simplified().split(' ');
                return words.first() == pattern && words.contains(driver);
            };
            if (std::ranges::any_of(text.split('\n'), setsDriver))
                continue;
            if (!text.isEmpty() && !text.endsWith('\n'))
                text += lineEnd;
            text += pattern + ' ' + driver + lineEnd;
        }
    }
    return writeFiles({{path, text}}).map([&] { return text != *before; });
}

} // namespace

Result<GitSetup> setUpGit(const QString& folder, const QString& program)
{
    const auto top = askGit(folder, {"rev-parse", "--show-toplevel"});
    TILESTRIDE_CHECK(top);
    // Without `recursive`, git has the driver merge the ancestors of a criss-cross too, which hides their conflict.
    const QString command = programForShell(program);
    const QMap<QString, QString> settings{
        {"merge.tilestride.name", "Tilestride projects and levels"},
        {"merge.tilestride.driver", QString(command).replace("%", "%%") + " merge -- %O %A %B %P"},
        {"merge.tilestride.recursive", "binary"},
        {"diff.tilestride.command", command + " git-diff --"}};
    for (const QString& key : settings.keys()) {
        TILESTRIDE_CHECK(askGit(folder, {"config", "--local", "--replace-all", key, settings[key]}));
    }
    const QString attributes = QDir(*top).filePath(".gitattributes");
    const auto changed = addAttributes(attributes);
    TILESTRIDE_CHECK(changed);
    for (const char* sample : {"game.tilestride", "game.levels/A.a.level"}) {
        for (const QString attribute : {"merge", "diff"}) {
            const auto driver = askGit(folder, {"check-attr", attribute, "--", sample});
            TILESTRIDE_CHECK(driver);
            if (!driver->endsWith(": tilestride"))
                return fail(
                    "git-overridden",
                    fmt(Tr::tr("another line of git's attributes sets how %1 files %2; remove its “%2” or “binary”"),
                        suffixOf(sample), attribute),
                    folder);
        }
    }
    return GitSetup{attributes, *changed};
}

QString describe(const GitSetup& setup)
{
    const QString done = Tr::tr("Git now merges and compares projects and levels with Tilestride in this clone.");
    if (!setup.attributesChanged)
        return done;
    return fmt(Tr::tr("%1 Commit %2. Each other clone needs this step once too."), done,
               QDir::toNativeSeparators(setup.attributesFile));
}

} // namespace tilestride
