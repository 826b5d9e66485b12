#include "core/resolve/world_layout.h"

#include "core/base/limits.h"

#include <cmath>

namespace tilestride {
namespace {

constexpr int gapBetweenLevels = 96;

/// Along one axis: in line with the other's cells, or with either of its ends if that is near, and beside a cell of it.
int inLineWith(int start, int length, int otherStart, int otherLength, int side, int reach)
{
    const int ends = otherStart + otherLength - length;
    const int nearest = std::abs(start - otherStart) <= std::abs(start - ends) ? otherStart : ends;
    if (std::abs(start - nearest) <= reach && (nearest - otherStart) % side == 0)
        return nearest;
    const int cells = floorDiv(start - otherStart + side / 2, side);
    return otherStart + side * std::clamp(cells, 1 - ceilDiv(length, side), otherLength / side - 1);
}

void packInRows(WorldLayout& layout, const std::vector<const Level*>& levels)
{
    QRect taken;
    for (const QRect& bounds : std::as_const(layout))
        taken |= bounds;
    double area = 0;
    for (const Level* level : levels)
        area += static_cast<double>(areaOf(level->sizeInPixels() + QSize(gapBetweenLevels, gapBetweenLevels)));
    constexpr double aspect = 1.8;
    const double width = std::max<double>(taken.width(), std::sqrt(area * aspect));
    const int left = taken.left();
    QPoint next(left, taken.isNull() ? 0 : taken.bottom() + 1 + gapBetweenLevels);
    int rowHeight = 0;
    for (const Level* level : levels) {
        const QSize size = level->sizeInPixels();
        if (next.x() > left && next.x() - left + size.width() / 2.0 > width)
            next = {left, next.y() + std::exchange(rowHeight, 0) + gapBetweenLevels};
        layout[level->id] = {limits::withinWorld(next / pixelsInAPositionUnit * pixelsInAPositionUnit), size};
        next.rx() += size.width() + gapBetweenLevels;
        next = limits::withinWorld(next);
        rowHeight = std::max(rowHeight, size.height());
    }
}

} // namespace

QRect placedBounds(const Level& level)
{
    return level.settings.place ? QRect(*level.settings.place, level.sizeInPixels()) : QRect();
}

std::vector<const Level*> neighboursOf(const Project& project, const Level& level)
{
    std::vector<const Level*> neighbours;
    if (!level.settings.place)
        return neighbours;
    const QRect around = placedBounds(level).adjusted(-1, -1, 1, 1);
    for (const Level& other : project.levels)
        if (other.id != level.id && placedBounds(other).intersects(around))
            neighbours.push_back(&other);
    return neighbours;
}

QLine sharedEdge(const QRect& one, const QRect& other)
{
    const QPoint first(std::max(one.left(), other.left()), std::max(one.top(), other.top()));
    const QPoint last(std::min(one.right(), other.right()) + 1, std::min(one.bottom(), other.bottom()) + 1);
    const QPoint along = last - first;
    return along.x() >= 0 && along.y() >= 0 && (along.x() == 0) != (along.y() == 0) ? QLine(first, last) : QLine();
}

bool coversALevel(const WorldLayout& layout, const QRect& bounds, LevelId except)
{
    for (const auto& [level, other] : layout.asKeyValueRange())
        if (level != except && other.intersects(bounds))
            return true;
    return false;
}

WorldLayout layOutWorld(const Project& project, const WorldLayout& before)
{
    WorldLayout layout;
    std::vector<const Level*> loose;
    for (const Level& level : project.levels) {
        if (level.settings.place)
            layout[level.id] = placedBounds(level);
        else
            loose.push_back(&level);
    }
    const auto settle = [&](const std::function<std::optional<QPoint>(const Level&)>& cornerOf) {
        std::erase_if(loose, [&](const Level* level) {
            const std::optional<QPoint> corner = cornerOf(*level);
            if (corner && !coversALevel(layout, {*corner, level->sizeInPixels()}))
                layout[level->id] = {*corner, level->sizeInPixels()};
            return layout.contains(level->id);
        });
    };
    settle([](const Level& level) {
        return level.worldPosition ? std::optional(*level.worldPosition * pixelsInAPositionUnit) : std::nullopt;
    });
    settle([&](const Level& level) {
        return before.contains(level.id) ? std::optional(before[level.id].topLeft()) : std::nullopt;
    });
    packInRows(layout, loose);
    return layout;
}

void rememberPacking(WorldLayout& packed, const Project& project, const WorldLayout& layout)
{
    for (const Level& level : project.levels)
        if (!level.settings.place && !level.worldPosition)
            packed[level.id] = layout[level.id];
}

std::optional<QRect> snappedInWorld(const Project& project, const WorldLayout& layout, LevelId dragged,
                                    const QRect& bounds, int reach)
{
    std::optional<QRect> best;
    const auto distanceTo = [&](const QRect& spot) { return (spot.topLeft() - bounds.topLeft()).manhattanLength(); };
    for (const Level& level : project.levels) {
        const QRect other = layout.value(level.id);
        if (level.id == dragged || !other.adjusted(-reach, -reach, reach, reach).intersects(bounds))
            continue;
        const QSize tile = level.settings.tileSize;
        const int x = inLineWith(bounds.x(), bounds.width(), other.x(), other.width(), tile.width(), reach);
        const int y = inLineWith(bounds.y(), bounds.height(), other.y(), other.height(), tile.height(), reach);
        for (const QPoint corner : {QPoint(other.left() - bounds.width(), y), QPoint(other.right() + 1, y),
                                    QPoint(x, other.top() - bounds.height()), QPoint(x, other.bottom() + 1)})
            if (const QRect spot(corner, bounds.size());
                (!best || distanceTo(spot) < distanceTo(*best)) && !coversALevel(layout, spot, dragged))
                best = spot;
    }
    if (coversALevel(layout, bounds, dragged))
        return best;
    return best && distanceTo(*best) <= 3 * reach + project.levels.at(0).settings.tileSize.width() ? *best : bounds;
}

} // namespace tilestride
