#include "core/load_save/rereading.h"

#include "core/base/paths.h"
#include "core/formats/map_format.h"
#include "core/formats/project/level_file.h"
#include "core/load_save/outside_resize.h"
#include "core/load_save/used_files.h"
#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include "core/model/matching_ids.h"
#include "core/model/record_copier.h"

namespace tilestride {
namespace {

Result<Reread> readProjectAgain(const QString& path, const Project& saved)
{
    const auto first = readProject(path);
    TILESTRIDE_CHECK(first);
    Reread reread{first->project, first->warnings};
    Problems causes;
    for (const UnreadLevels::File& file : first->project.unread.files) {
        if (saved.levels.find(levelOfFile(file.path))) {
            reread.damaged << file.path;
            warn(causes, file.problem);
        }
    }
    if (reread.damaged.isEmpty())
        return reread;
    const Table<Level> known = withLastingArrivals(saved).levels;
    const auto second = readProject(path, [&](const QString& file) -> Result<QByteArray> {
        if (!reread.damaged.contains(file))
            return readFile(file);
        return levelFile(known[levelOfFile(file)], file, folderOf(realPath(path))).whole().bytes;
    });
    TILESTRIDE_CHECK(second);
    for (const UnreadLevels::File& file : second->project.unread.files)
        if (reread.damaged.contains(file.path))
            return fail(causes.at(reread.damaged.indexOf(file.path)));
    append(causes, second->warnings);
    return Reread{second->project, causes, reread.damaged};
}

/// What tells a level's origin from all others. A file that holds many gives each a title.
QString placeInFiles(const Level& level)
{
    return level.origin.path + u'\n' + level.origin.layout["title"].toString();
}

/// The levels of a file that holds a project have the same ids each time that it is read.
void followOrderOfLevels(Project& project, const Project& fresh)
{
    std::vector<LevelId> order = project.levels.ids();
    std::ranges::stable_sort(order, {}, [&](LevelId id) { return fresh.levels.positionOf(id); });
    project.levels.arrange(order);
    if (project.levels.find(fresh.startLevel))
        project.startLevel = fresh.startLevel;
}

/// Takes in the levels that are new, and those of `wanted`, which are then no longer wanted.
void takeFreshLevels(Project& project, const Project& fresh, QList<LevelId>& wanted)
{
    const Project before = project;
    QHash<QString, const Level*> known;
    for (const Level& level : before.levels)
        known[placeInFiles(level)] = &level;
    const MapFormat* format = formatNamed(fresh.levels.at(0).origin.format);
    const bool isOneFile = format && format->holdsProject;
    if (isOneFile) { // The copier brings them anew.
        project.objectTypes.clear();
        project.enums.clear();
    }
    RecordCopier copier(project, fresh);
    IdMatcher matcher(project, {wanted.begin(), wanted.end()});
    std::vector<Level> added;
    for (const Level& level : fresh.levels) {
        const Level* old = known.value(placeInFiles(level));
        if (!old) {
            added.push_back(copier.level(level.id));
        } else if (wanted.removeOne(old->id)) {
            Level copy = copier.level(level.id);
            matcher.takeOverIds(copy, *old);
            copy.exports = old->exports;
            copy.worldPosition = old->worldPosition;
            copy.copies = copy.size == old->size ? old->copies : Table<PrefabCopy>();
            copy.folder = isOneFile ? level.folder : old->folder;
            copy.isTemplate = old->isTemplate;
            copy.displacement = displacementAfterRereading(*old, copy);
            project.levels.edit(old->id) = copy;
        }
    }
    for (Level& level : added) {
        matcher.followLegends(level);
        project.levels.add(level);
    }
    copier.allArt();
    if (isOneFile)
        followOrderOfLevels(project, fresh);
    if (fresh.hero != Poses{})
        std::ranges::transform(fresh.hero, project.hero.begin(), [&](SpriteId pose) { return copier.sprite(pose); });
}

/// Art that the other program changed has come in as new records.
void dropReplacedArt(Project& project, const Project& saved)
{
    const QSet<SpriteId> replaced = spritesInUse(saved) - spritesInUse(project);
    QSet<SheetId> emptied;
    for (const SpriteId sprite : replaced)
        emptied.insert(saved.sprites[sprite].frames.front().sheet);
    project.sprites.removeIf([&](const Sprite& sprite) { return replaced.contains(sprite.id); });
    for (const Sprite& sprite : project.sprites)
        for (const Frame& frame : sprite.frames)
            emptied.remove(frame.sheet);
    for (const Level& level : project.levels)
        forEachLayer(level.layers,
                     [&](const Layer& layer) { emptied.remove(layer.image() ? layer.image()->sheet : SheetId()); });
    project.sheets.removeIf([&](const Sheet& sheet) { return emptied.contains(sheet.id); });
}

Result<Reread> readMapsAgain(const Source& source, const Project& saved, const QStringList& changed)
{
    QList<LevelId> wanted;
    for (const Level& level : saved.levels)
        if (const MapFormat* format = formatNamed(level.origin.format);
            (format && format->holdsProject && !changed.isEmpty()) ||
            std::ranges::any_of(originFiles(level), [&](const QString& file) { return changed.contains(file); }))
            wanted << level.id;
    Reread reread{saved};
    // A room is read by itself, since the doors that led to it may be gone.
    while (!wanted.isEmpty()) {
        const Level& level = saved.levels[wanted.first()];
        ReadOptions options = source.options;
        const bool isOfSource =
            level.id == saved.levels.at(0).id || originFiles(level).contains(source.inputs.value(0));
        if (!isOfSource) {
            options.format = level.origin.format;
            options.name.clear();
        }
        const auto fresh = readInputs(isOfSource ? source.inputs : QStringList{level.origin.path}, options);
        if (fresh) {
            takeFreshLevels(reread.project, fresh->project, wanted);
            append(reread.warnings, fresh->warnings);
        } else {
            warn(reread.warnings, fresh.error());
        }
        // A level that a sound file no longer holds has been taken out of it.
        const bool isGone =
            fresh && isOfSource && changed.contains(source.inputs.value(0)) && wanted.contains(level.id);
        if (isGone) {
            wanted.removeOne(level.id);
            reread.project.levels.remove(level.id);
            if (reread.project.startLevel == level.id)
                reread.project.startLevel = reread.project.levels.at(0).id;
        }
        if (wanted.removeOne(level.id))
            for (const QString& file : originFiles(level))
                if (changed.contains(file))
                    reread.damaged << file;
    }
    dropUnusedLegends(reread.project);
    relinkExits(reread.project);
    refreshGeneratedSprites(reread.project);
    dropReplacedArt(reread.project, saved);
    return reread;
}

} // namespace

Result<Reread> readAgain(const Source& source, const Project& saved, const QStringList& changed)
{
    const QString path = source.inputs.value(0);
    return isProjectName(path) ? readProjectAgain(path, saved) : readMapsAgain(source, saved, changed);
}

} // namespace tilestride
