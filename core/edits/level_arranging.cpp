#include "core/edits/level_arranging.h"

namespace tilestride {

void gatherFolders(Project& project)
{
    Table<Level>& levels = project.levels;
    QHash<QString, int> firstOfFolder;
    for (int position = levels.size() - 1; position >= 0; --position)
        firstOfFolder[levels.at(position).folder] = position;
    std::vector<LevelId> order = levels.ids();
    std::ranges::stable_sort(order, {}, [&](LevelId id) {
        return levels[id].folder.isEmpty() ? levels.positionOf(id) : firstOfFolder[levels[id].folder];
    });
    levels.arrange(order);
}

void moveLevels(Project& project, const QList<LevelId>& levels, LevelId target, Placing placing, const QString& folder)
{
    const QSet<LevelId> moved(levels.begin(), levels.end());
    for (const LevelId id : levels)
        if (project.levels[id].folder != folder)
            project.levels.edit(id).folder = folder;
    const int gap =
        target ? project.levels.positionOf(target) + (placing == Placing::Above ? 0 : 1) : project.levels.size();
    std::vector<LevelId> order = project.levels.ids();
    std::ranges::stable_sort(order, {}, [&](LevelId id) {
        return moved.contains(id) ? 1 : project.levels.positionOf(id) < gap ? 0 : 2;
    });
    project.levels.arrange(order);
    gatherFolders(project);
}

QStringList folderNames(const Project& project)
{
    QStringList names;
    for (const Level& level : project.levels)
        if (!level.folder.isEmpty())
            names << level.folder;
    names.removeDuplicates();
    return names;
}

void renameFolder(Project& project, const QString& from, const QString& to)
{
    for (const Level& level : Table<Level>(project.levels))
        if (level.folder == from)
            project.levels.edit(level.id).folder = to.trimmed();
    gatherFolders(project);
}

} // namespace tilestride
