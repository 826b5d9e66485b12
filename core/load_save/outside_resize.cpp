#include "core/load_save/outside_resize.h"

#include "core/formats/map_format.h"

namespace tilestride {
namespace {

/// Whether the levels agree wherever they overlap, if the fresh one's top left is on that cell of the old.
bool agreesWithCornerAt(const Level& old, const Level& fresh, Cell corner)
{
    const QRect overlap = old.bounds() & fresh.bounds().translated(corner);
    return std::ranges::all_of(tileLayers(old.layers), [&](const Layer* layer) {
        const Layer* same = findLayer(fresh.layers, layer->id);
        return same && same->tiles() &&
               layer->tiles()->cells.copied(overlap) == same->tiles()->cells.copied(overlap.translated(-corner));
    });
}

std::optional<QPoint> cornerMovedBy(const Level& old, const Level& fresh)
{
    if (const MapFormat* format = formatNamed(fresh.origin.format); format && format->cornerInFile)
        if (const auto [was, now] = std::pair(format->cornerInFile(old), format->cornerInFile(fresh)); was && now)
            return *now - *was;
    if (fresh.size == old.size)
        return QPoint();
    const QSize shrunk = old.size - fresh.size;
    std::vector<Cell> corners;
    for (const int x : std::set{0, shrunk.width()})
        for (const int y : std::set{0, shrunk.height()})
            if (agreesWithCornerAt(old, fresh, {x, y}))
                corners.emplace_back(x, y);
    return corners.size() == 1 ? std::optional(corners.front()) : std::nullopt;
}

} // namespace

std::optional<Displacement> displacementAfterRereading(const Level& old, const Level& fresh)
{
    const std::optional<QPoint> moved = cornerMovedBy(old, fresh);
    if (!moved)
        return std::nullopt;
    if (moved->isNull() && fresh.size == old.size)
        return old.displacement;
    Displacement displacement = old.displacement.value_or(Displacement());
    displacement.corner += *moved;
    return displacement;
}

} // namespace tilestride
