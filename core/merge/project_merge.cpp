#include "core/merge/project_merge.h"

#include "core/base/text.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/project_file.h"
#include "core/merge/merge.h"
#include "core/model/exits.h"

#include <QDir>

namespace tilestride {
namespace {

using LevelTexts = QHash<LevelId, QByteArray>;

class ProjectMerger {
public:
    ProjectMerger(Project base, Project ours, Project theirs, OurDeletions deletions)
        : m_base(std::move(base)), m_ours(std::move(ours)), m_theirs(std::move(theirs)), m_deletions(deletions)
    {
    }

    Result<MergedProject> merge()
    {
        TILESTRIDE_CHECK(mergeLevels());
        const auto text = mergeProjectFile();
        TILESTRIDE_CHECK(text);
        const auto loaded = readProject(m_path, [&](const QString& path) -> Result<QByteArray> {
            if (path == m_path || m_levels.contains(levelOfFile(path)))
                return path == m_path ? *text : m_levels.value(levelOfFile(path));
            for (const Project* side : {&m_theirs, &m_ours})
                for (const UnreadLevels::File& file : side->unread.files)
                    if (file.path == path)
                        return fail(file.problem);
            return fail("file-missing", Tr::tr("there is no such file"), path);
        });
        TILESTRIDE_CHECK(loaded);
        for (const UnreadLevels::File& file : loaded->project.unread.files)
            if (m_levels.contains(levelOfFile(file.path)))
                return fail("merge-failed", fmt(Tr::tr("a level could not be merged: %1"), file.problem.message));
        return MergedProject{loaded->project, m_conflicts};
    }

private:
    [[nodiscard]] static FileContent fileOf(const Level* level)
    {
        return level ? levelFile(*level, level->name, QDir::rootPath()).whole() : FileContent();
    }

    Status mergeLevels()
    {
        const Table<Level> base = withLastingArrivals(m_base).levels;
        const Table<Level> ours = withLastingArrivals(m_ours).levels;
        const Table<Level> theirs = withLastingArrivals(m_theirs).levels;
        for (const Level& level : ours) {
            TILESTRIDE_CHECK(mergeLevel(base.find(level.id), &level, theirs.find(level.id)));
        }
        for (const Level& level : theirs)
            if (!ours.find(level.id) && (m_deletions == OurDeletions::Yield || !base.find(level.id)))
                keepUnlessDeleted(base.find(level.id), level);
        if (m_levels.isEmpty()) // The project file's merge names this conflict.
            for (const Level& level : ours)
                m_levels[level.id] = fileOf(&level).bytes;
        return {};
    }

    Status mergeLevel(const Level* base, const Level* ours, const Level* theirs)
    {
        if (!theirs) {
            keepUnlessDeleted(base, *ours);
        } else if (base && (*ours == *base || *theirs == *base)) {
            m_levels[ours->id] = fileOf(*ours == *base ? theirs : ours).bytes;
        } else {
            const auto merged = mergeFiles(fileOf(base), fileOf(ours), fileOf(theirs), {}, m_deletions);
            TILESTRIDE_CHECK(merged);
            m_levels[ours->id] = merged->text;
            for (const Conflict& conflict : merged->conflicts)
                m_conflicts.emplace_back(conflict).level = ours->name;
        }
        return {};
    }

    /// For a level that only one side has.
    void keepUnlessDeleted(const Level* base, const Level& level)
    {
        if (base && *base == level)
            return;
        m_levels[level.id] = fileOf(&level).bytes;
        if (!base)
            return;
        m_revived << level.id;
        m_conflicts.push_back({.what = Tr::tr("the level was deleted on one side and changed on the other"),
                               .outcome = Tr::tr("it is kept"),
                               .level = level.name});
    }

    Result<QByteArray> mergeProjectFile()
    {
        // A level that the ancestor does not list counts as added, and so stays.
        QByteArrayList baseLines = projectText(m_base, m_path).split('\n');
        for (const LevelId level : std::as_const(m_revived))
            baseLines.removeIf([ending = fmt(".%1.level\"}", level.text()).toUtf8()](const QByteArray& line) {
                return line.startsWith("level ") && line.endsWith(ending);
            });
        const auto merged = mergeFiles({m_path, baseLines.join('\n')}, {m_path, projectText(m_ours, m_path)},
                                       {m_path, projectText(m_theirs, m_path)}, usedBy(m_levels.values()), m_deletions);
        TILESTRIDE_CHECK(merged);
        m_conflicts.insert(m_conflicts.end(), merged->conflicts.begin(), merged->conflicts.end());
        return merged->text;
    }

    Project m_base;
    Project m_ours;
    Project m_theirs;
    OurDeletions m_deletions;
    /// No file is there. The texts only need a folder that their paths are relative to.
    QString m_path = QDir::root().filePath(QString("merged.") + projectSuffix);
    LevelTexts m_levels;
    QList<LevelId> m_revived;
    Conflicts m_conflicts;
};

} // namespace

Result<MergedProject> mergeProjects(const Project& base, const Project& ours, const Project& theirs,
                                    OurDeletions deletions)
{
    if (ours == base || theirs == base)
        return MergedProject{ours == base ? theirs : ours};
    return ProjectMerger(base, ours, theirs, deletions).merge();
}

} // namespace tilestride
