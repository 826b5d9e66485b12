#include "core/review/revisions.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/merge/git.h"
#include <QDir>

namespace tilestride {

Result<Repository> Repository::around(const QString& path)
{
    QString folder = realPath(path);
    while (!QFileInfo(folder).isDir() && folder != folderOf(folder))
        folder = folderOf(folder);
    if (const QString top = repositoryAbove(folder); !top.isEmpty())
        return Repository{top};
    return fail("no-repository", Tr::tr("this is in no git repository"), path);
}

QString Repository::nameOf(const QString& path) const
{
    return QDir(top).relativeFilePath(realPath(path));
}

QString Repository::pathOf(const QString& name) const
{
    return QDir(top).filePath(name);
}

Result<QString> Repository::commitNamed(const QString& revision) const
{
    return askGit(top, {"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"})
        .map_error([&](const Problem& problem) {
            return problem.code == "no-git"
                       ? problem
                       : Problem{"no-commit", revision == "HEAD" ? Tr::tr("nothing has been committed yet")
                                                                 : fmt(Tr::tr("git knows no commit “%1”"), revision)};
        });
}

QString Repository::commitWith(const QString& path, const QString& blob) const
{
    const auto hasIt = [&](const QString& commit) {
        return askGit(top, {"rev-parse", fmt("%1:%2", commit, nameOf(path))}) == blob;
    };
    if (hasIt("HEAD"))
        return commitNamed("HEAD").value_or(QString());
    const auto commits =
        runGit(top, {"log", "--all", "-m", "--no-patch", "--format=%H", "--find-object=" + blob, "--", nameOf(path)});
    for (const QByteArray& commit : commits.value_or(QByteArray()).simplified().split(' '))
        if (!commit.isEmpty() && hasIt(commit))
            return commit;
    return {};
}

Result<QByteArray> Repository::content(const QString& object, const QString& path) const
{
    return runGit(top, {"cat-file", "--filters", "--path=" + nameOf(path), object});
}

Result<QStringList> Repository::listed(const QStringList& arguments) const
{
    return runGit(top, arguments).map([](const QByteArray& printed) {
        return QString::fromUtf8(printed).split(QChar(), Qt::SkipEmptyParts);
    });
}

Result<Loaded> Repository::read(const Source& source, const QString& commit, const std::vector<FileContent>& instead,
                                LevelId onlyLevel) const
{
    QSet<QString> held;
    QSet<QString> changed;
    if (!commit.isEmpty()) {
        const auto all = listed({"ls-tree", "-r", "-z", "--name-only", commit});
        TILESTRIDE_CHECK(all);
        const auto differing = listed({"diff", "--no-ext-diff", "--no-renames", "--name-only", "-z", commit, "--"});
        TILESTRIDE_CHECK(differing);
        held = {all->begin(), all->end()};
        changed = {differing->begin(), differing->end()};
    }
    QHash<QString, QByteArray> given;
    for (const FileContent& file : instead)
        given[nameOf(file.path)] = file.bytes;
    for (const QString& input : source.inputs)
        if (!commit.isEmpty() && !held.contains(nameOf(input)) && !given.contains(nameOf(input)))
            return fail("not-committed", Tr::tr("the commit has no such file"), input);
    // A file that no commit has, such as a generated tileset, is the same for all.
    const FileOverlay overlay({[&](const QString& path) -> std::optional<Result<QByteArray>> {
                                   if (onlyLevel && suffixOf(path) == "level" && levelOfFile(path) != onlyLevel)
                                       return fail("left-out", {}, path);
                                   const QString name = isBuiltIn(path) ? QString() : nameOf(path);
                                   if (given.contains(name))
                                       return given[name];
                                   if (held.contains(name) && changed.contains(name))
                                       return content(fmt("%1:%2", commit, name), path);
                                   return std::nullopt;
                               },
                               [&](const QString& path) -> std::optional<bool> {
                                   const QString name = nameOf(path);
                                   if (given.contains(name))
                                       return !given[name].isEmpty();
                                   const bool isOutside = isBuiltIn(path) || name.startsWith("../");
                                   return commit.isEmpty() || isOutside ? std::nullopt
                                                                        : std::optional(held.contains(name));
                               },
                               [&](const QString& folder) {
                                   QStringList names;
                                   for (const QString& name : std::as_const(changed))
                                       if (folderOf(pathOf(name)) == realPath(folder))
                                           names << fileNameOf(name);
                                   return names;
                               }});
    return readInputs(source.inputs, source.options);
}

} // namespace tilestride
