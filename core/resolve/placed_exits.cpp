#include "core/resolve/placed_exits.h"

#include "core/base/text.h"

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
    for (const Level& from : project.levels) {
        const auto note = [&](const Exit& exit) {
            if (exit.level == level && exit.entry && std::ranges::count(marks, *exit.entry, &ArrivalMark::cell) == 0)
                marks.push_back({*exit.entry, from.name});
        };
        for (const Door& door : from.doors)
            note(door.exit);
        for (const LegendId legend : legendsOf(from))
            for (const Tile& tile : project.legends[legend].tiles)
                if (tile.exit)
                    note(*tile.exit);
    }
    return marks;
}

Arrival checkArrival(const Project& project, const Exit& exit)
{
    if (!project.levels.find(exit.level))
        return Arrival::NoLevel;
    const LevelView target(project, exit.level);
    const Cell cell = exit.entry ? *exit.entry : target.playStart();
    if (!target.level().bounds().contains(cell))
        return Arrival::Outside;
    return target.isWall(cell) ? Arrival::Solid : Arrival::Fine;
}

QString describeArrival(const Project& project, const Exit& exit)
{
    const QString place = exit.entry ? toText(*exit.entry) : Tr::tr("the start");
    switch (checkArrival(project, exit)) {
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
