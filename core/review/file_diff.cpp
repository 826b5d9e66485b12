#include "core/review/file_diff.h"

#include "core/base/paths.h"
#include "core/edits/level_edits.h"
#include "core/formats/legend/legend_file.h"
#include "core/merge/git.h"
#include "core/review/diff_text.h"
#include "core/review/revisions.h"
#include "core/review/taking.h"

namespace tilestride {

namespace {

bool isLevelFile(const QString& path)
{
    return suffixOf(path) == "level";
}

/// The project or the map that a file is a part of.
QString homeOfFile(const QString& path)
{
    if (path.endsWith(legendBeside({})))
        return path.chopped(legendBeside({}).size());
    return isLevelFile(path) ? fmt("%1/%2.%3", folderOf(folderOf(path)), stemOf(folderOf(path)), QString(projectSuffix))
                             : path;
}

Result<Project> projectWith(const GitVersion& version, bool isWhole)
{
    const auto repository = Repository::around(version.path);
    TILESTRIDE_CHECK(repository);
    const auto bytes =
        version.copy.isEmpty() ? repository->content(version.blob, version.path) : readFile(version.copy);
    TILESTRIDE_CHECK(bytes);
    const QString commit = version.blob.isEmpty() ? QString() : repository->commitWith(version.path, version.blob);
    const auto loaded = repository->read({{homeOfFile(version.path)}}, commit, {{version.path, *bytes}},
                                         isWhole || !isLevelFile(version.path) ? LevelId() : levelOfFile(version.path));
    TILESTRIDE_CHECK(loaded);
    for (const UnreadLevels::File& file : loaded->project.unread.files)
        if (levelOfFile(file.path) == levelOfFile(version.path))
            return fail(file.problem);
    if (isLevelFile(version.path) && !loaded->project.levels.find(levelOfFile(version.path)))
        return fail("not-listed", Tr::tr("its project does not list this level"), version.path);
    return loaded->project;
}

/// The file of the same level under another name, in a commit.
GitVersion sameLevelIn(const Repository& repository, const QString& commit, const QString& path)
{
    const auto names =
        repository.listed({"ls-tree", "-z", "--name-only", commit, "--", repository.nameOf(folderOf(path)) + u'/'});
    for (const QString& name : names.value_or(QStringList()))
        if (levelOfFile(name) == levelOfFile(path) && name != repository.nameOf(path))
            return {repository.pathOf(name),
                    {},
                    askGit(repository.top, {"rev-parse", fmt("%1:%2", commit, name)}).value_or(QString())};
    return {};
}

/// Renaming a level renames its file, and git takes a file that was also much edited for a new one.
GitVersion formerFileOf(const GitVersion& added)
{
    const auto repository = Repository::around(added.path);
    if (!repository || !isLevelFile(added.path))
        return {};
    const QString commit = added.blob.isEmpty() ? QString() : repository->commitWith(added.path, added.blob);
    if (commit.isEmpty())
        return sameLevelIn(*repository, "HEAD", added.path);
    const auto adding = askGit(repository->top, {"log", "-1", "--no-renames", "--diff-filter=A", "--format=%H", commit,
                                                 "--", repository->nameOf(added.path)});
    return adding && !adding->isEmpty() ? sameLevelIn(*repository, *adding + u'^', added.path) : GitVersion();
}

Result<QStringList> describeWholeFile(const GitVersion& version, bool isAdded)
{
    const QString& path = version.path;
    if (isProjectName(path))
        return QStringList{isAdded ? Tr::tr("The project was added.") : Tr::tr("The project was removed.")};
    if (path != homeOfFile(path) && !isLevelFile(path))
        return fail("no-map", Tr::tr("this is a whole legend"), path);
    for (const QString& other : isLevelFile(path) && !isAdded ? listedLevelFiles(homeOfFile(path)) : QStringList())
        if (levelOfFile(other) == levelOfFile(path) && fileNameOf(other) != fileNameOf(path))
            return QStringList{fmt(Tr::tr("This file was removed. Its level is now kept in %1."), fileNameOf(other))};
    return projectWith(version, false).map([&](const Project& project) {
        QStringList lines;
        for (const Level& level : project.levels)
            if (isLevelFile(path) ? level.id == levelOfFile(path) : realPath(level.origin.path) == realPath(path))
                lines << fmt(isAdded ? Tr::tr("%1: the level was added, with %2 cells")
                                     : Tr::tr("%1: the level was removed, with %2 cells"),
                             level.name.simplified(), level.size);
        return lines;
    });
}

} // namespace

Result<QStringList> describeFileChange(const GitVersion& old, const GitVersion& now, bool withVerdicts)
{
    if (const GitVersion former = old.exists() ? GitVersion() : formerFileOf(now); former.exists())
        return describeFileChange(former, now, withVerdicts).map([&](const QStringList& lines) {
            return QStringList{fmt(Tr::tr("Against the last version of %1:"), fileNameOf(former.path))} + lines;
        });
    if (!old.exists() || !now.exists())
        return describeWholeFile(now.exists() ? now : old, now.exists());
    const QString& path = now.path;
    const auto before = projectWith(old, withVerdicts);
    TILESTRIDE_CHECK(before);
    const auto after = projectWith(now, withVerdicts);
    TILESTRIDE_CHECK(after);
    Diff diff = diffOf(comparisonOf(*before, homeOfFile(old.path), *after, homeOfFile(now.path)));
    const auto isOfThisFile = [&](const Difference& difference) {
        const Part& part = difference.part;
        if (isLevelFile(path) || isProjectName(path))
            return isLevelFile(path) ? part.level == levelOfFile(path) : !part.level;
        const Level* level = after->levels.find(part.level);
        return !level || realPath(level->origin.path) == realPath(homeOfFile(path)) || part.kind == Part::WholeLevel;
    };
    std::erase_if(diff.differences, std::not_fn(isOfThisFile));
    if (diff.differences.empty())
        return QStringList{isProjectName(path)
                               ? Tr::tr("Nothing has changed but the list of levels, or how the file is written.")
                               : Tr::tr("Nothing has changed that Tilestride reads.")};
    if (!withVerdicts)
        return linesOf(diff.differences) << QString()
                                         << Tr::tr("For the verdicts of so many files, run tilestride diff.");
    std::vector<Part> parts;
    for (const Difference& difference : diff.differences)
        parts.push_back(difference.part);
    // A tile or a sprite that the other files have come to use cannot be thought away, and bears on no verdict by
    // itself.
    std::erase_if(parts, [&](const Part& part) {
        const Legend* legend = diff.sides.before.legends.find(part.legend);
        return part.kind == Part::OfSprite || part.kind == Part::OfSheet ||
               (part.kind == Part::OfTile && legend && !legend->tiles.find({part.id}));
    });
    EditState without{*after};
    QStringList lines = linesOf(diff.differences) << QString();
    if (!after->unread.files.empty() || !takeParts(without, diff.sides.before, parts))
        return lines << Tr::tr("What this file's change alone does to the verdicts cannot be told.");
    const Judgement later = Judgement::of(Survey(*after, {}));
    VerdictChanges changes =
        verdictChanges({without.project, *after}, Judgement::of(Survey(without.project, {})), later);
    // A prefab and its copies lie in different files, and change together.
    std::erase_if(changes, [](const VerdictChange& change) { return change.code == "copy-outdated"; });
    return lines << Tr::tr("By this file's change alone:") << linesOf(changes, later.ending);
}

} // namespace tilestride
