#include "core/checks/survey.h"
#include "core/base/progress.h"
#include "core/base/regions.h"
#include "core/resolve/placed_exits.h"
#include <QSet>

namespace tilestride {
namespace {

std::vector<Patch> doorsOf(const LevelView& view)
{
    std::vector<Cell> cells;
    for (const PlacedExit& each : exitsIn(view, view.level().bounds()))
        forEachCell(each.area & view.level().bounds(), [&](Cell cell) {
            if (view.exitAt(cell))
                cells.push_back(cell);
        });
    return patchesOf(cells, [&](Cell a, Cell b) { return *view.exitAt(a) == *view.exitAt(b); });
}

/// From above, all free cells that reach each other reach the same cells, so one flood serves them all.
bool floodsAlike(const LevelView& view, const Entry& known, Cell cell)
{
    const auto isPlain = [&](Cell at) {
        return view.passageAt(at) != Passage::Blocked && view.passageAt(at) != Passage::Hazard && !view.exitAt(at) &&
               !view.hasRole(at, Role::Goal);
    };
    return view.level().settings.movement != Movement::Platformer && known.reach && known.reach->reaches(cell) &&
           isPlain(cell) && isPlain(known.place.cell);
}

} // namespace

std::vector<Patch> patchesOf(std::vector<Cell> cells, const std::function<bool(Cell, Cell)>& belong)
{
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y(), cell.x()); });
    QSet<Cell> left(cells.begin(), cells.end());
    std::vector<Patch> patches;
    for (const Cell first : cells) {
        if (!left.remove(first))
            continue;
        Patch& patch = patches.emplace_back(Patch{first});
        for (std::size_t next = 0; next < patch.size(); ++next)
            for (const Cell side : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)})
                if (const Cell cell = patch[next] + side;
                    left.contains(cell) && (!belong || belong(first, cell)) && left.remove(cell))
                    patch.push_back(cell);
    }
    return patches;
}

Survey::Survey(const Project& project, const SearchLimits& limits) : game(project)
{
    const auto add = [this](const Place& place) {
        if (entryAt(place) >= 0)
            return;
        levels[place.level].entries.push_back(static_cast<int>(entries.size()));
        entries.push_back({place});
    };
    const auto addStart = [&](LevelId level) { add(game.startOf(level)); };
    addStart(project.levels.find(project.startLevel) ? project.startLevel : project.levels.at(0).id);
    for (const Level& level : project.levels) {
        const LevelView& view = game.view(level.id);
        if (view.start())
            addStart(level.id);
        const std::vector<Patch> doors = levels[level.id].doors = doorsOf(view);
        for (const Patch& door : doors)
            if (project.levels.find(view.exitAt(door.front())->level))
                add(arrivalOf(game, {level.id, door.front()}));
    }
    for (const Level& level : project.levels)
        if (levels[level.id].entries.empty())
            addStart(level.id);

    for (Entry& entry : entries) {
        const ProgressPart part(&entry - entries.data(), std::ssize(entries));
        const LevelId level = entry.place.level;
        for (const int other : levels[level].entries)
            if (!entry.reach && floodsAlike(game.view(level), entries[other], entry.place.cell))
                entry.reach = entries[other].reach;
        if (!entry.reach)
            entry.reach = std::make_shared<Exploration>(explore(game, entry.place, limits));
        for (const Cell door : entry.reach->exits)
            entry.onward.push_back(entryAt(arrivalOf(game, {level, door})));
    }
}

bool Survey::reaches(LevelId level, const Patch& cells) const
{
    return std::ranges::any_of(levels[level].entries, [&](int entry) {
        return std::ranges::any_of(cells, [&](Cell cell) { return entries[entry].reach->reaches(cell); });
    });
}

bool Survey::isComplete(LevelId level) const
{
    return std::ranges::all_of(levels[level].entries, [this](int entry) { return entries[entry].reach->complete; });
}

QRegion Survey::reachIn(LevelId level) const
{
    QRegion region;
    QSet<const Exploration*> seen;
    for (const int entry : levels[level].entries) {
        const Exploration& reach = *entries[entry].reach;
        if (!seen.contains(&reach))
            region += regionWhere(boundsOf(reach.size), [&](Cell cell) { return reach.reaches(cell); });
        seen.insert(&reach);
    }
    return region;
}

int Survey::entryAt(const Place& place) const
{
    if (const auto level = levels.constFind(place.level); level != levels.cend())
        for (const int entry : level->entries)
            if (entries[entry].place == place)
                return entry;
    return -1;
}

std::vector<int> Survey::chainFrom(int entry, const std::function<bool(const Entry&)>& enough) const
{
    std::vector<int> chain{entry};
    QSet<int> seen{entry};
    for (std::size_t next = 0; next < chain.size() && !(enough && enough(entries[chain[next]])); ++next) {
        for (const int onward : entries[chain[next]].onward) {
            if (!seen.contains(onward))
                chain.push_back(onward);
            seen.insert(onward);
        }
    }
    return chain;
}

} // namespace tilestride
