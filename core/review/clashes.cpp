#include "core/review/clashes.h"

#include "core/model/copy_pose.h"
#include "core/model/reframing.h"
#include "core/review/frames.h"
#include <ranges>

namespace tilestride {

namespace {

/// The parts in which a project differs from one side.
class DifferingParts {
public:
    DifferingParts(const Project& side, const Project& project)
    {
        const Diff diff = diffOf({side, project});
        for (const Difference& difference : diff.differences) {
            const Part& part = difference.part;
            m_cells[part.name()].push_back(part.cells.translated(part.corner));
            m_levels << part.level;
            if (part.kind == Part::WholeLevel)
                m_wholeLevels << part.level;
        }
    }

    [[nodiscard]] bool has(const Part& part) const
    {
        if (part.kind == Part::WholeLevel || m_wholeLevels.contains(part.level))
            return m_levels.contains(part.level);
        const auto found = m_cells.find(part.name());
        const QRegion lasting = part.cells.translated(part.corner);
        return found != m_cells.end() &&
               (part.kind != Part::Cells ||
                std::ranges::any_of(*found, [&](const QRegion& cells) { return cells.intersects(lasting); }));
    }

private:
    QHash<QString, std::vector<QRegion>> m_cells;
    QSet<LevelId> m_levels;
    QSet<LevelId> m_wholeLevels;
};

QString clashInWords(const Difference& place)
{
    if (place.way != Difference::Changed && !place.subject.isEmpty())
        return fmt(place.way == Difference::Added ? Tr::tr("%1 is gone in ours, and there in theirs")
                                                  : Tr::tr("%1 is there in ours, and gone in theirs"),
                   place.subject);
    const auto [ours, theirs] = std::pair(place.formerMarks.boundingRect(), place.marks.boundingRect());
    // Whatever else differs follows the move.
    if (!ours.isEmpty() && !theirs.isEmpty() && ours.topLeft() != theirs.topLeft() && !place.words.contains("; "))
        return fmt(Tr::tr("%1 is at %2 in ours and at %3 in theirs"), place.subject, ours.topLeft(), theirs.topLeft());
    return fmt(Tr::tr("from ours to theirs, %1"), place.words);
}

/// Where the copies of a prefab differ between the two sides because the prefab does.
class PrefabFallout {
public:
    PrefabFallout(const Clashes& clashes, PrefabId prefab)
    {
        const Prefab& ours = clashes.ours.prefabs[prefab];
        const Prefab& theirs = clashes.theirs.prefabs[prefab];
        for (const Level& level : clashes.theirs.levels) {
            const Level* own = clashes.ours.levels.find(level.id);
            for (const PrefabCopy& copy : level.copies)
                if (const PrefabCopy* same = own ? own->copies.find(copy.id) : nullptr;
                    same && copy.prefab == prefab && same->cell == copy.cell && same->flips == copy.flips)
                    addCopy(level, *same, copy, ours, theirs);
        }
    }

    [[nodiscard]] bool has(const Part& part) const
    {
        return part.kind == Part::Cells ? (part.cells - m_cells.value({part.level, part.layer})).isEmpty()
                                        : m_members.contains({part.level, part.id});
    }

private:
    void addCopy(const Level& level, const PrefabCopy& own, const PrefabCopy& other, const Prefab& ours,
                 const Prefab& theirs)
    {
        const CopyPose pose(level, other, theirs.tileSize);
        m_members.insert({level.id, other.id.value});
        for (const auto& [one, another] : {std::pair(&own, &other), {&other, &own}}) {
            for (const auto& [name, layer] : one->layers.asKeyValueRange())
                for (const auto& [way, content] : layer.placed.asKeyValueRange())
                    if (another->layers.value(name).placed.value(way) != content)
                        m_cells[{level.id, layer.layer}] += rectOf(pose.cellOf(way));
            for (const auto& [part, object] : one->objects.asKeyValueRange()) {
                const auto isIt = [part = part](const LayerObject& each) { return each.object.id == part; };
                if (!std::ranges::equal(ours.objects | std::views::filter(isIt),
                                        theirs.objects | std::views::filter(isIt)))
                    m_members.insert({level.id, object.value});
            }
            for (const DoorId door : ours.doors == theirs.doors ? QMap<DoorId, DoorId>() : one->doors)
                m_members.insert({level.id, door.value});
        }
    }

    QHash<std::pair<LevelId, LayerId>, QRegion> m_cells;
    QSet<std::pair<LevelId, quint64>> m_members;
};

/// A prefab and what follows from it in its copies are one choice, which is shown in the first copy.
void gatherPrefabs(Clashes& clashes)
{
    const Differences places = std::exchange(clashes.places, {});
    std::vector<bool> isGathered(places.size());
    for (std::size_t prefab = 0; prefab < places.size(); ++prefab) {
        if (places[prefab].part.kind != Part::OfPrefab || places[prefab].way != Difference::Changed)
            continue;
        const PrefabFallout fallout(clashes, {places[prefab].part.id});
        Differences group;
        for (std::size_t place = 0; place < places.size(); ++place) {
            if (place == prefab ||
                (!isGathered[place] && places[place].part.level && fallout.has(places[place].part))) {
                isGathered[place] = true;
                group.push_back(places[place]);
            }
        }
        std::ranges::stable_sort(group, {}, [](const Difference& each) { return each.part.kind; });
        Difference shown = group.front().part.kind == Part::OfCopy ? places[prefab] : group.front();
        if (shown.part.level)
            shown.words = fmt(Tr::tr("in %1, and so in each copy, %2"), places[prefab].subject, shown.words);
        for (const Difference& each : group)
            if (each.part != shown.part)
                clashes.followers[static_cast<int>(clashes.places.size())].push_back(each.part);
        clashes.places.push_back(shown);
    }
    for (std::size_t place = 0; place < places.size(); ++place)
        if (!isGathered[place])
            clashes.places.push_back(places[place]);
}

/// A copy that has another place on each side, or is gone on one, is one choice with its cells, objects and doors.
void gatherCopies(Clashes& clashes)
{
    const Differences places = std::exchange(clashes.places, {});
    const auto earlierFollowers = std::exchange(clashes.followers, {});
    std::vector<bool> isGathered(places.size());
    for (std::size_t link = 0; link < places.size(); ++link) {
        const Part& part = places[link].part;
        if (part.kind != Part::OfCopy)
            continue;
        const std::array levels{&clashes.ours.levels[part.level], &clashes.theirs.levels[part.level]};
        const std::array copies{levels[0]->copies.find({part.id}), levels[1]->copies.find({part.id})};
        if (!hasSameFrame(*levels[0], *levels[1]) ||
            (copies[0] && copies[1] && copies[0]->cell == copies[1]->cell && copies[0]->flips == copies[1]->flips))
            continue;
        std::array<QRegion, 2> cells;
        QSet<quint64> members;
        for (const std::size_t side : {0, 1}) {
            const PrefabCopy copy = copies.at(side) ? *copies.at(side) : PrefabCopy();
            cells.at(side) = cellsOfCopy(*levels.at(side), copy);
            for (const ObjectId object : copy.objects)
                members << object.value;
            for (const DoorId door : copy.doors)
                members << door.value;
        }
        std::vector<Part> following;
        for (std::size_t place = 0; place < places.size(); ++place) {
            const Part& other = places[place].part;
            if (!isGathered[place] && other.level == part.level &&
                !earlierFollowers.contains(static_cast<int>(place)) &&
                (other.kind == Part::Cells ? (other.cells - cells[0] - cells[1]).isEmpty()
                                           : members.contains(other.id))) {
                isGathered[place] = true;
                following.push_back(other);
            }
        }
        if (following.empty())
            continue;
        isGathered[link] = true;
        clashes.followers[static_cast<int>(clashes.places.size())] = following;
        Difference& shown = clashes.places.emplace_back(places[link]);
        const Project& keeping = copies[0] ? clashes.ours : clashes.theirs;
        shown.subject = fmt(Tr::tr("this copy of “%1”"), keeping.prefabs[copies.at(copies[0] ? 0 : 1)->prefab].name);
        shown.words = fmt(Tr::tr("%1 is flipped"), shown.subject);
        std::tie(shown.formerMarks, shown.marks) = std::tie(cells[0], cells[1]);
        shown.words = clashInWords(shown);
    }
    for (std::size_t place = 0; place < places.size(); ++place) {
        if (isGathered[place])
            continue;
        if (earlierFollowers.contains(static_cast<int>(place)))
            clashes.followers[static_cast<int>(clashes.places.size())] = earlierFollowers[static_cast<int>(place)];
        clashes.places.push_back(places[place]);
    }
}

} // namespace

Clashes Clashes::of(const Project& ours, const Project& theirs, const Conflicts& conflicts, const QString& folder)
{
    Clashes clashes{ours, theirs};
    QMap<LevelId, QString> whole;
    for (const Conflict& conflict : conflicts) {
        const Level* level = levelNamed(ours, conflict.level);
        if (conflict.takesWholeLevel && level)
            whole[level->id] = conflict.what;
        if (conflict.leavesNoChoice)
            clashes.remarks << fmt("%1: %2; %3", conflict.level.isEmpty() ? Tr::tr("Project") : conflict.level,
                                   conflict.what, conflict.outcome);
    }
    clashes.remarks.removeDuplicates();
    for (const auto& [level, why] : whole.asKeyValueRange())
        clashes.places.push_back(
            {.part = {.kind = Part::WholeLevel, .level = level}, .level = ours.levels[level].name, .words = why});
    const Diff diff = diffOf({ours, theirs, folder, folder});
    for (Difference place : diff.differences) {
        Part& part = place.part;
        // What both sides added is in another order in each outcome.
        if (part.kind == Part::Order || whole.contains(part.level))
            continue;
        // The room that only their size has comes with that size.
        if (part.kind == Part::Cells && !hasSameFrame(ours.levels[part.level], theirs.levels[part.level]))
            place.marks = part.cells &= frameAmong(theirs.levels[part.level], ours.levels[part.level]);
        if (part.kind == Part::Cells && part.cells.isEmpty())
            continue;
        place.words = part.kind == Part::Cells ? diff.layerOf(part).describeAsClash(part.cells) : clashInWords(place);
        clashes.places.push_back(place);
    }
    gatherPrefabs(clashes);
    gatherCopies(clashes);
    return clashes;
}

std::vector<Part> Clashes::partsOf(int place) const
{
    std::vector<Part> parts = followers.value(place);
    parts.push_back(places.at(place).part);
    return parts;
}

std::vector<Whose> Clashes::sidesIn(const Project& project) const
{
    const DifferingParts fromOurs(ours, project);
    const DifferingParts fromTheirs(theirs, project);
    std::vector<Whose> sides;
    sides.reserve(places.size());
    for (const Difference& place : places)
        sides.push_back(!fromOurs.has(place.part)     ? Whose::Ours
                        : !fromTheirs.has(place.part) ? Whose::Theirs
                                                      : Whose::Neither);
    return sides;
}

QRegion Clashes::cellsIn(const Project& project, const Difference& place, Whose side) const
{
    const Level* own = theirs.levels.find(place.part.level);
    const Level* other = project.levels.find(place.part.level);
    if (!own || !other || place.part.kind == Part::Frame)
        return {};
    const QRegion both = place.marks + place.formerMarks;
    const QRegion cells = side == Whose::Ours ? place.formerMarks : side == Whose::Theirs ? place.marks : both;
    return (cells.isEmpty() ? both : cells).translated(-frameAmong(*own, *other).topLeft());
}

} // namespace tilestride
