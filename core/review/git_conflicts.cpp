#include "core/review/git_conflicts.h"

#include "core/base/paths.h"
#include "core/base/text_file.h"
#include "core/formats/json/json_text.h"
#include "core/formats/legend/legend_file.h"
#include "core/formats/other_files.h"
#include "core/load_save/used_files.h"
#include "core/merge/git.h"
#include "core/merge/merge.h"
#include "core/merge/project_merge.h"
#include <QDir>

namespace tilestride {

namespace {

constexpr std::array theirHeads{"MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD"};

bool hasConflictMarkers(const QString& path)
{
    const auto text = readFile(path).and_then([&](const QByteArray& bytes) { return decodeText(bytes, path); });
    return text && !checkHasNoConflictMarkers(path, text->text);
}

QString levelsFolderOf(const QString& project)
{
    return fmt("%1/%2.levels", folderOf(realPath(project)), stemOf(realPath(project)));
}

/// A project file that lists a level or does not, whatever git has made of that line.
QByteArray withLevelListed(const QByteArray& text, const QString& file, const QString& project, bool isListed)
{
    QByteArrayList lines = text.split('\n');
    const QByteArray ending = fmt(".%1.level\"", levelOfFile(file).text()).toUtf8();
    const auto isItsLine = [&](const QByteArray& line) {
        return line.trimmed().startsWith("level ") && line.contains(ending);
    };
    const auto own = std::ranges::find_if(lines, isItsLine);
    const auto head =
        std::ranges::find_if(lines, [](const QByteArray& line) { return line.trimmed().startsWith("project "); });
    const qsizetype position = (own != lines.end() ? own : head) - lines.begin();
    lines.removeIf(isItsLine);
    if (isListed)
        lines.insert(std::min(position, lines.size()),
                     "level " + Record().add("file", storedPath(folderOf(project), file)).text().toUtf8());
    return lines.join('\n');
}

} // namespace

GitConflicts GitConflicts::of(const Source& source, const QStringList& known)
{
    GitConflicts conflicts;
    const auto repository =
        source.inputs.isEmpty() ? Result<Repository>(fail({})) : Repository::around(source.inputs.first());
    if (!repository)
        return conflicts;
    conflicts.m_repository = *repository;
    conflicts.m_source = source;
    const QString home = source.inputs.first();
    const QStringList entries = repository->listed({"ls-files", "--unmerged", "-z"}).value_or(QStringList());
    QSet<QString> own;
    for (const QString& file :
         entries.isEmpty() ? QStringList() : source.inputs + known + QStringList{legendBeside(home)})
        own << realPath(file);
    for (const QString& entry : entries) { // "mode blob stage\tpath"
        const QString path = repository->pathOf(entry.section(u'\t', 1));
        const int stage = entry.section(u'\t', 0, 0).section(u' ', 2).toInt();
        const bool isLevel = isProjectName(home) && folderOf(path) == levelsFolderOf(home) && suffixOf(path) == "level";
        if ((own.contains(path) || isLevel) && stage >= 1 && stage <= 3)
            conflicts.m_blobs[path].at(stage - 1) = entry.section(u' ', 1, 1);
    }
    return conflicts;
}

bool GitConflicts::areStillThoseOf(const Source& source) const
{
    return source.inputs == m_source.inputs && of(source, files()) == *this;
}

Result<GitConflicts::Texts> GitConflicts::textsOf(const QStringList& paths) const
{
    Texts texts;
    for (const QString& path : paths)
        for (std::size_t side = 0; side < texts.size(); ++side)
            if (const QString blob = m_blobs[path].at(side); !blob.isEmpty())
                TILESTRIDE_CHECK(
                    m_repository.content(blob, path).map([&](const QByteArray& bytes) { texts.at(side) = bytes; }));
    return texts;
}

Result<std::vector<FileContent>> GitConflicts::withoutMarkers() const
{
    std::vector<FileContent> replaced;
    const bool isProject = !isEmpty() && isProjectName(m_source.inputs.first());
    for (const QString& path : files()) {
        if (!hasConflictMarkers(path))
            continue;
        const auto texts = textsOf({path});
        TILESTRIDE_CHECK(texts);
        const auto& [base, ours, theirs] = *texts;
        const auto merged = isProject && !ours.isEmpty() && !theirs.isEmpty()
                                ? mergeFiles({path, base}, {path, ours}, {path, theirs})
                                : Merged{ours.isEmpty() ? theirs : ours};
        TILESTRIDE_CHECK(merged);
        replaced.push_back({path, merged->text});
    }
    if (isProject || replaced.empty())
        return replaced;
    for (const FileContent& fuller : oursWithTheirLines().value_or(std::vector<FileContent>()))
        if (const auto same = std::ranges::find(replaced, fuller.path, &FileContent::path); same != replaced.end())
            *same = fuller;
    return replaced;
}

QByteArray GitConflicts::withRecordsUsedBy(const QByteArrayList& levels, QByteArray projectText) const
{
    const QString home = realPath(m_source.inputs.first());
    const IsInUse isInUse = usedBy(levels);
    // With a commit as both the ancestor and the other side, a merge changes nothing but to keep what is in use.
    const auto keepFrom = [&](const QString& head) {
        if (const auto whole = m_repository.content(fmt("%1:%2", head, m_repository.nameOf(home)), home)
                                   .and_then([&](const QByteArray& old) {
                                       return mergeFiles({home, old}, {home, projectText}, {home, old}, isInUse);
                                   }))
            projectText = whole->text;
    };
    keepFrom("HEAD");
    std::ranges::for_each(theirHeads, keepFrom);
    return projectText;
}

Result<Project> GitConflicts::projectWonBy(int side, Conflicts& conflicts) const
{
    const QString home = realPath(m_source.inputs.first());
    // A level that both sides renamed has a file for each name.
    QMap<LevelId, QStringList> groups;
    for (const QString& path : files())
        groups[path == home ? LevelId() : levelOfFile(path)] << path;
    auto projectText = readFile(home);
    std::vector<FileContent> instead;
    QByteArrayList levels;
    QHash<LevelId, Conflicts> found;
    for (const auto& [level, paths] : groups.asKeyValueRange()) {
        const auto texts = textsOf(paths);
        TILESTRIDE_CHECK(texts);
        const QString& path = paths.first();
        const QByteArray& own = texts->at(side);
        const QByteArray& other = texts->at(3 - side);
        const auto merged = own.isEmpty() || other.isEmpty()
                                ? Merged{own}
                                : mergeFiles({path, texts->at(0)}, {path, own}, {path, other}, {}, OurDeletions::Win);
        TILESTRIDE_CHECK(merged);
        found[level] = merged->conflicts;
        if (!level) {
            projectText = merged->text;
            continue;
        }
        TILESTRIDE_CHECK(projectText);
        projectText = withLevelListed(*projectText, path, home, !own.isEmpty());
        instead.push_back({path, merged->text});
        levels << merged->text;
    }
    TILESTRIDE_CHECK(projectText);
    instead.push_back({home, withRecordsUsedBy(levels, *projectText)});
    const auto loaded = m_repository.read(m_source, {}, instead);
    TILESTRIDE_CHECK(loaded);
    const Project& project = loaded->project;
    for (const UnreadLevels::File& file : project.unread.files)
        if (groups.contains(levelOfFile(file.path)))
            return fail(file.problem);
    for (const auto& [level, own] : found.asKeyValueRange())
        for (const Conflict& conflict : own)
            conflicts.emplace_back(conflict).level =
                project.levels.find(level) ? project.levels[level].name : QString();
    return project;
}

Result<GitConflicts::Settling> GitConflicts::settle(const Project& open) const
{
    const QString& home = m_source.inputs.first();
    auto settling = isProjectName(home) ? settleProject(open) : settleMaps(open);
    TILESTRIDE_CHECK(settling);
    // In a rebase, ours is the branch that is being built on, so the names matter.
    const auto nameOf = [&](const QString& head) {
        return askGit(m_repository.top, {"name-rev", "--name-only", "--no-undefined", "--exclude=refs/tags/*", head})
            .value_or(QString());
    };
    const auto ofRebase = [&](const QString& name) {
        for (const QString folder : {"rebase-merge/", "rebase-apply/"})
            if (const auto bytes =
                    askGit(m_repository.top, {"rev-parse", "--git-path", folder + name})
                        .and_then([&](const QString& path) { return readFile(m_repository.pathOf(path)); }))
                return QString::fromUtf8(*bytes).trimmed();
        return QString();
    };
    const QString branch = askGit(m_repository.top, {"branch", "--show-current"}).value_or(QString());
    const QString onto = ofRebase("onto");
    settling->clashes.ourName = branch.isEmpty() ? nameOf(onto.isEmpty() ? "HEAD" : onto) : branch;
    if (const QString rebased = ofRebase("head-name"); rebased.startsWith("refs/heads/"))
        settling->clashes.theirName = rebased.section(u'/', 2);
    for (const QString head : theirHeads)
        if (settling->clashes.theirName.isEmpty() && m_repository.commitNamed(head))
            settling->clashes.theirName = nameOf(head);
    return settling;
}

/// A file need not be merged at all: git leaves ours if the driver cannot be started, and a user may check out a side.
Result<QByteArray> GitConflicts::wholeMergeOf(const QString& path, const QByteArray& onDisk) const
{
    const auto texts = textsOf({path});
    TILESTRIDE_CHECK(texts);
    const auto& [base, ours, theirs] = *texts;
    if (ours.isEmpty() || theirs.isEmpty())
        return onDisk;
    const auto merged = mergeFiles({path, base}, {path, ours}, {path, theirs});
    TILESTRIDE_CHECK(merged);
    if (merged->text == onDisk)
        return onDisk;
    return mergeFiles({path, base}, {path, onDisk}, {path, merged->text}, {}, OurDeletions::Win)
        .map([](const Merged& whole) { return whole.text; });
}

Result<Project> GitConflicts::withWhatGitLeftOut(const Project& open) const
{
    const QString home = realPath(m_source.inputs.first());
    const auto projectOnDisk = readFile(home);
    TILESTRIDE_CHECK(projectOnDisk);
    QByteArray projectText = *projectOnDisk;
    QByteArrayList levels;
    std::vector<FileContent> completed;
    for (const QString& path : files()) {
        const auto onDisk = readFile(path);
        if (!onDisk)
            continue;
        const auto whole = wholeMergeOf(path, *onDisk);
        TILESTRIDE_CHECK(whole);
        if (path == home)
            projectText = *whole;
        else
            levels << *whole;
        if (path != home && *whole != *onDisk)
            completed.push_back({path, *whole});
    }
    if (const QByteArray whole = withRecordsUsedBy(levels, projectText); whole != *projectOnDisk)
        completed.push_back({home, whole});
    if (completed.empty())
        return open;
    const auto before = m_repository.read(m_source, {});
    TILESTRIDE_CHECK(before);
    const auto after = m_repository.read(m_source, {}, completed);
    TILESTRIDE_CHECK(after);
    return mergeProjects(before->project, open, after->project).map([](const MergedProject& merged) {
        return merged.project;
    });
}

Result<GitConflicts::Settling> GitConflicts::settleProject(const Project& open) const
{
    const QString& home = m_source.inputs.first();
    Conflicts conflicts;
    const auto ours = projectWonBy(1, conflicts);
    TILESTRIDE_CHECK(ours);
    const auto theirs = projectWonBy(2, conflicts);
    TILESTRIDE_CHECK(theirs);
    return withWhatGitLeftOut(open).map([&](const Project& start) {
        return Settling{Clashes::of(*ours, *theirs, conflicts, folderOf(realPath(home))), start};
    });
}

Status GitConflicts::markSettled(const Project& saved) const
{
    QSet<QString> own;
    for (const QString& file : keepingFiles(saved, m_source))
        own << m_repository.nameOf(file);
    const bool isProject = isProjectName(m_source.inputs.first());
    QStringList kept;
    QStringList gone;
    for (const QString& path : files())
        (!isProject || own.contains(m_repository.nameOf(path)) ? kept : gone) << m_repository.nameOf(path);
    // Settling may have changed more of its files than git had left unmerged.
    const auto changed = m_repository.listed({"ls-files", "--modified", "--others", "--exclude-standard", "-z"});
    TILESTRIDE_CHECK(changed);
    for (const QString& name : *changed) {
        const QString path = m_repository.pathOf(name);
        const bool wasLevel =
            isProject && folderOf(path) == levelsFolderOf(m_source.inputs.first()) && !QFileInfo::exists(path);
        if ((own.contains(name) || wasLevel) && !gone.contains(name))
            kept << name;
    }
    kept.removeDuplicates();
    if (!gone.isEmpty())
        TILESTRIDE_CHECK(runGit(m_repository.top, QStringList{"rm", "--quiet", "--force", "--"} + gone));
    if (!kept.isEmpty())
        TILESTRIDE_CHECK(runGit(m_repository.top, QStringList{"add", "--all", "--"} + kept));
    return {};
}

} // namespace tilestride
