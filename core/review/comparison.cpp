#include "core/review/comparison.h"

#include "core/base/paths.h"
#include "core/base/progress.h"
#include "core/formats/map_format.h"
#include "core/formats/project/project_file.h"
#include "core/model/exits.h"
#include "core/model/matching_ids.h"
#include "core/model/record_copier.h"
#include "core/review/frames.h"

namespace tilestride {

namespace {

bool haveIdsInCommon(const Project& one, const Project& other)
{
    return one.levels.findIf([&](const Level& level) { return other.levels.find(level.id) != nullptr; }) ||
           one.legends.findIf([&](const Legend& legend) { return other.legends.find(legend.id) != nullptr; });
}

/// The later ids, by the earlier.
QHash<LevelId, LevelId> pairedLevels(const Project& before, const Project& after)
{
    const auto byId = [](const Level& level) { return level.id.text() + level.name; };
    const auto byName = [](const Level& level) { return level.name.toCaseFolded(); };
    const auto byIdAlone = [](const Level& level) { return level.id.text(); };
    const auto byFile = [](const Level& level) {
        return level.origin.path.isEmpty() ? QString()
                                           : fileNameOf(level.origin.path) + level.origin.layout["title"].toString();
    };
    QHash<LevelId, LevelId> pairs;
    QSet<LevelId> taken;
    for (const auto& likeness : std::vector<std::function<QString(const Level&)>>{byId, byName, byIdAlone, byFile}) {
        QHash<QString, LevelId> waiting;
        for (const Level& level : after.levels)
            if (!taken.contains(level.id))
                waiting.insert(likeness(level), waiting.contains(likeness(level)) ? LevelId() : level.id);
        waiting.remove({});
        for (const Level& level : before.levels)
            if (const LevelId same = pairs.contains(level.id) ? LevelId() : waiting.take(likeness(level)))
                taken.insert(pairs[level.id] = same);
    }
    if (!pairs.contains(before.startLevel) && !taken.contains(after.startLevel))
        pairs[before.startLevel] = after.startLevel;
    return pairs;
}

/// The earlier version's art, under the ids of the later one's that has the same names.
Project artWithLaterIds(const Project& before, const Project& after)
{
    Project art;
    QHash<SheetId, SheetId> sheets;
    for (Sheet sheet : before.sheets) {
        const auto isFree = [&](const Sheet& other) { return !art.sheets.find(other.id); };
        const Sheet* same =
            after.sheets.findIf([&](const Sheet& other) { return isFree(other) && other.image == sheet.image; });
        same = same ? same : after.sheets.findIf([&](const Sheet& other) {
            return isFree(other) && fileNameOf(other.image) == fileNameOf(sheet.image);
        });
        const SheetId own = std::exchange(sheet.id, same ? same->id : SheetId());
        sheets[own] = art.sheets.add(sheet);
    }
    QHash<QString, QList<SpriteId>> namesakes;
    for (const Sprite& sprite : after.sprites)
        namesakes[sprite.name] << sprite.id;
    for (Sprite sprite : before.sprites) {
        for (Frame& frame : sprite.frames)
            frame.sheet = sheets.value(frame.sheet);
        QList<SpriteId>& alike = namesakes[sprite.name];
        const auto same =
            std::ranges::find_if(alike, [&](SpriteId id) { return after.sprites[id].frames == sprite.frames; });
        sprite.id = alike.isEmpty() ? SpriteId() : alike.takeAt(same == alike.end() ? 0 : same - alike.begin());
        art.sprites.add(sprite);
    }
    return art;
}

bool isNamedAfterItsFile(const Level& level)
{
    return level.name == stemOf(level.origin.path);
}

/// A file that holds many levels was read apart from the other version's, and a level of it could not be saved among
/// those.
void cutOffFromItsFile(Level& level)
{
    if (const MapFormat* format = formatNamed(level.origin.format);
        format && (format->holdsProject || format->hasManyLevels))
        level.origin = {};
}

Project withLaterIds(const Project& before, const Project& after)
{
    const QHash<LevelId, LevelId> pairs = pairedLevels(before, after);
    Project likened = artWithLaterIds(before, after);
    // The matcher finds the later legends and rules here, and puts the earlier ones in their places.
    likened.legends = after.legends;
    likened.ruleSets = after.ruleSets;
    RecordCopier copier(likened, before);
    IdMatcher matcher(likened, {});
    std::vector<Level> levels;
    for (const Level& old : before.levels) {
        reportProgress(std::ssize(levels), before.levels.size());
        Level& level = levels.emplace_back(copier.level(old.id));
        if (const Level* later = after.levels.find(pairs.value(old.id))) {
            matcher.takeOverIds(level, *later);
            takeOverPlacedIds(level, *later);
            if (isNamedAfterItsFile(level) || (isNamedAfterItsFile(*later) && after.levels.size() == 1))
                level.name = later->name;
            level.displacement = guessedDisplacement(level, *later);
        }
    }
    QHash<LevelId, LevelId> ids;
    for (int position = 0; Level & level : levels) {
        const LevelId own = before.levels.at(position++).id;
        if (!pairs.contains(own)) {
            matcher.followLegends(level);
            cutOffFromItsFile(level);
            level.id = after.levels.find(own) ? LevelId::make() : own;
        }
        ids[own] = likened.levels.add(level);
    }
    for (const Prefab& prefab : before.prefabs)
        copier.prefab(prefab.id);
    likened.stamps = before.stamps;
    for (Stamp& stamp : likened.stamps)
        for (StampPlane& plane : stamp.planes)
            plane.legend = copier.legend(plane.legend);
    likened.startLevel = ids.value(before.startLevel);
    likened.exportOnSave = before.exportOnSave;
    likened.exports = before.exports;
    likened.gameCommand = before.gameCommand;
    likened.unread = before.unread;
    dropUnusedLegends(likened);
    changeExits(likened, [&](Exit& exit) { exit.level = ids.value(exit.level); });
    relinkExits(likened);
    return likened;
}

} // namespace

Comparison comparisonOf(Project before, const QString& fileBefore, const Project& after, const QString& fileAfter)
{
    const bool isOneProject = isProjectName(fileBefore) && isProjectName(fileAfter) && haveIdsInCommon(before, after);
    const QString folderBefore = folderOf(realPath(fileBefore));
    const QString folderAfter = folderOf(realPath(fileAfter));
    if (!isOneProject)
        return {withLaterIds(before, after), after, folderBefore, folderAfter, false};
    for (const Level& later : after.levels)
        if (const Level* level = before.levels.find(later.id);
            level && level->size != later.size && !level->displacement && !later.displacement)
            before.levels.edit(later.id).displacement = guessedDisplacement(*level, later);
    return {before, after, folderBefore, folderAfter, folderBefore == folderAfter};
}

} // namespace tilestride
