#include "core/model/prefab.h"

#include "core/base/regions.h"

#include <QSet>

namespace tilestride {

QRegion cellsOfCopy(const Level& level, const PrefabCopy& copy)
{
    const Lattice lattice = level.lattice();
    QSet<Cell> cells;
    for (const CopiedLayer& layer : copy.layers)
        for (auto placed = layer.placed.keyBegin(); placed != layer.placed.keyEnd(); ++placed)
            cells.insert(lattice.moved(copy.cell, toQt(*placed)));
    for (const Layer& layer : copy.objects.isEmpty() ? Layers() : effectiveLayers(level.layers))
        for (const ObjectId id : copy.objects)
            if (const MapObject* object = layer.objects() ? layer.objects()->objects.find(id) : nullptr)
                cells.insert(object->cell(lattice, layer.offset));
    QRegion region = regionOfCells({cells.begin(), cells.end()});
    for (const DoorId id : copy.doors)
        if (const Door* door = level.doors.find(id))
            region += door->area;
    return region;
}

QRect frameOfCopy(const Level& level, const PrefabCopy& copy)
{
    const Lattice lattice = level.lattice();
    QRect frame = rectOf(copy.cell);
    for (const CopiedLayer& layer : copy.layers)
        for (auto placed = layer.placed.keyBegin(); placed != layer.placed.keyEnd(); ++placed)
            frame |= rectOf(lattice.moved(copy.cell, toQt(*placed)));
    return frame;
}

CopyId copyAt(const Level& level, Cell cell)
{
    const Lattice lattice = level.lattice();
    const Layers layers = effectiveLayers(level.layers);
    const auto hasObjectThere = [&](ObjectId id) {
        return std::ranges::any_of(layers, [&](const Layer& layer) {
            const MapObject* object = layer.objects() ? layer.objects()->objects.find(id) : nullptr;
            return object && object->cell(lattice, layer.offset) == cell;
        });
    };
    const auto hasDoorThere = [&](DoorId id) { return level.doors.find(id) && level.doors[id].area.contains(cell); };
    for (int position = level.copies.size() - 1; position >= 0; --position) {
        const PrefabCopy& copy = level.copies.at(position);
        const Point way = plain(lattice.wayBetween(copy.cell, cell));
        if (std::ranges::any_of(copy.layers, [&](const CopiedLayer& layer) { return layer.placed.contains(way); }) ||
            std::ranges::any_of(copy.objects, hasObjectThere) || std::ranges::any_of(copy.doors, hasDoorThere))
            return copy.id;
    }
    return {};
}

} // namespace tilestride
