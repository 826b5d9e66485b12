#include "core/review/differences.h"

#include "core/base/progress.h"
#include "core/formats/project/project_file.h"
#include "core/model/exits.h"
#include "core/review/differ.h"
#include "core/review/frames.h"

namespace tilestride {

namespace {

/// "3 cells and 1 door". Empty if nothing was.
QString whatWasCutOff(const Level& old, const Project& linedUp)
{
    Project back = linedUp;
    if (!moveIntoFrame(back, old))
        return {};
    const Level& kept = back.levels[old.id];
    qint64 cells = 0;
    for (const Layer* layer : tileLayers(old.layers))
        for (const QRegion& place :
             LayerPair(back, *findLayer(kept.layers, layer->id)->tiles(), back, *layer->tiles()).places())
            cells += cellCountOf(place);
    QStringList parts;
    if (cells > 0)
        parts << counted(cells, Tr::tr("%1 painted cell"), Tr::tr("%1 painted cells"));
    if (kept.doors.size() < old.doors.size())
        parts << counted(old.doors.size() - kept.doors.size(), Tr::tr("%1 door"), Tr::tr("%1 doors"));
    return parts.join(Tr::tr(" and "));
}

Difference differenceOfFrames(const Level& old, const Level& now, const Project& linedUp)
{
    Difference difference{.part = {.kind = Part::Frame, .level = now.id}, .level = now.name};
    const Cell middle = old.bounds().center();
    const QPoint way = cellInVersion(old, middle, now) - middle;
    if (old.size != now.size) {
        difference.words = fmt(Tr::tr("resized from %1 to %2"), old.size, now.size);
        if (!way.isNull())
            difference.words = fmt(Tr::tr("%1, with its cells moved by %2"), difference.words, way);
        difference.marks = QRegion(now.bounds()) - old.bounds().translated(way);
    } else {
        difference.part.key = "shift";
        difference.words = fmt(Tr::tr("everything was shifted by %1"), way);
    }
    if (const QString cut = whatWasCutOff(old, linedUp); !cut.isEmpty())
        difference.words = fmt(Tr::tr("%1, which cut off %2"), difference.words, cut);
    return difference;
}

Difference differenceOfWholeLevel(const Level* old, const Level* now)
{
    const Level& either = now ? *now : *old;
    return {.part = {.kind = Part::WholeLevel, .level = either.id},
            .way = !old   ? Difference::Added
                   : !now ? Difference::Removed
                          : Difference::Changed,
            .level = either.name,
            .words = !old   ? fmt(Tr::tr("the level was added, with %1 cells"), either.size)
                     : !now ? Tr::tr("the level was removed")
                            : fmt(Tr::tr("resized from %1 to %2, in a way that cannot be compared cell by cell"),
                                  old->size, now->size),
            .subject = Tr::tr("the level")};
}

} // namespace

LayerPair Diff::layerOf(const Part& cells) const
{
    const auto tilesIn = [&](const Project& project) {
        return findLayer(project.levels[cells.level].layers, cells.layer)->tiles();
    };
    return {linedUp, *tilesIn(linedUp), sides.after, *tilesIn(sides.after)};
}

Diff diffOf(Comparison sides)
{
    Diff diff{std::move(sides)};
    const Project& before = diff.sides.before;
    const Project& after = diff.sides.after;
    diff.linedUp = before;
    for (const Level& now : after.levels)
        if (before.levels.find(now.id))
            std::ignore = moveIntoFrame(diff.linedUp, now);
    // A door has not changed because its level has got another name.
    changeExits(diff.linedUp, [&](Exit& exit) {
        if (const Level* target = after.levels.find(exit.level))
            exit.levelName = target->name;
        else if (const Level* named = levelNamed(after, exit.levelName); named || exit.level)
            exit = named ? Exit{named->id, named->name, exit.entry} : Exit{{}, exit.levelName, exit.entry};
    });
    Differ differ{{diff.linedUp, diff.sides.folderBefore}, {after, diff.sides.folderAfter}, diff.sides.isExact};
    const auto isUnread = [](const Project& project, LevelId level) {
        return std::ranges::any_of(project.unread.files,
                                   [&](const UnreadLevels::File& file) { return levelOfFile(file.path) == level; });
    };
    forEachPair(diff.linedUp.levels, after.levels, [&](const Level* old, const Level* now, const Level& either) {
        const ProgressPart part(now ? after.levels.positionOf(now->id) : after.levels.size(), after.levels.size() + 1);
        if (!old || !now || !hasSameFrame(*old, *now)) {
            if (!isUnread(before, either.id) && !isUnread(after, either.id))
                differ.found.push_back(differenceOfWholeLevel(old, now));
            return;
        }
        if (!hasSameFrame(before.levels[now->id], *now))
            differ.found.push_back(differenceOfFrames(before.levels[now->id], *now, diff.linedUp));
        addLevelDifferences(differ, *old, *now);
    });
    addProjectDifferences(differ);
    diff.differences = std::move(differ.found);
    return diff;
}

} // namespace tilestride
