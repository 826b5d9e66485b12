#include "core/resolve/placed_exits.h"

#include "core/base/text.h"
#include <QSet>

namespace tilestride {

std::vector<PlacedExit> exitsIn(const LevelView& view, const QRect& area)
{
    std::vector<PlacedExit> exits;
    for (const Door& door : view.level().doors)
        if (door.area.intersects(area))
            exits.push_back({door.area, door.exit, door.id});

    std::vector<Cell> leading;
    for (int layer = 0; layer < view.layerCount(); ++layer)
        std::ranges::copy(view.cellsWhere(layer, area, [](const Tile& tile) { return tile.exit.has_value(); }),
                          std::back_inserter(leading));
    std::ranges::sort(leading, readsBefore);
    leading.erase(std::unique(leading.begin(), leading.end()), leading.end());
    QHash<Cell, int> joined; // The exits of the cells so far.
    const Lattice lattice = view.level().lattice();
    for (const Cell cell : leading) {
        if (view.doorAt(cell))
            continue;
        const Exit& exit = *view.exitAt(cell);
        int found = -1;
        for (const Cell beside : lattice.neighboursOf(cell))
            if (const int neighbour = joined.value(beside, -1);
                found < 0 && neighbour >= 0 && exits[neighbour].exit == exit)
                found = neighbour;
        if (found >= 0) {
            exits[found].area |= rectOf(cell);
        } else {
            found = static_cast<int>(exits.size());
            exits.push_back({rectOf(cell), exit, {}});
        }
        joined[cell] = found;
    }
    return exits;
}

std::vector<ArrivalMark> arrivalsIn(const Project& project, LevelId level)
{
    std::vector<ArrivalMark> marks;
    QSet<Cell> cells;
    QSet<LegendId> legends;
    for (const Level& from : project.levels) {
        const auto note = [&](const Exit& exit) {
            if (exit.level != level || !exit.entry || cells.contains(*exit.entry))
                return;
            cells.insert(*exit.entry);
            marks.push_back({*exit.entry, from.name});
        };
        for (const Door& door : from.doors)
            note(door.exit);
        for (const LegendId legend :
             legends.size() < project.legends.size() ? legendsOf(from) : std::vector<LegendId>()) {
            for (const Tile& tile : legends.contains(legend) ? Table<Tile>() : project.legends[legend].tiles)
                if (tile.exit)
                    note(*tile.exit);
            legends.insert(legend);
        }
    }
    return marks;
}

Arrival checkArrival(const LevelView* target, const Exit& exit)
{
    if (!target)
        return Arrival::NoLevel;
    const Cell cell = exit.entry ? *exit.entry : target->playStart();
    if (!target->level().bounds().contains(cell))
        return Arrival::Outside;
    return target->isWall(cell) ? Arrival::Solid : Arrival::Fine;
}

QString describeArrival(const Project& project, const Exit& exit)
{
    const QString place = exit.entry ? toText(*exit.entry) : Tr::tr("the start");
    switch (checkArrival(LevelViews(project).find(exit.level), exit)) {
    case Arrival::NoLevel:
        return fmt(Tr::tr("There is no level named “%1”."), exit.levelName);
    case Arrival::Outside:
        return fmt(Tr::tr("The arrival at %1 is outside “%2”."), place, exit.levelName);
    case Arrival::Solid:
        return fmt(Tr::tr("The arrival at %1 in “%2” is solid."), place, exit.levelName);
    case Arrival::Fine:
        break;
    }
    return {};
}

} // namespace tilestride
