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

/// Another plot's cells among this one's. Nothing for squares, and unless they are alike and in line.
std::optional<QRect> cellsAmong(const Plot& plot, const Plot& other)
{
    const std::optional<Point> first =
        plot.lattice.mesh().firstCellOf(other.lattice.mesh(), plain(other.corner - plot.corner));
    return first ? std::optional(QRect(toQt(*first), other.lattice.size())) : std::nullopt;
}

QLine edgeBetween(const QRect& one, const QRect& other)
{
    const QPoint first(std::max(one.left(), other.left()), std::max(one.top(), other.top()));
    const QPoint last(std::min(one.right(), other.right()) + 1, std::min(one.bottom(), other.bottom()) + 1);
    const QPoint along = last - first;
    return along.x() >= 0 && along.y() >= 0 && (along.x() == 0) != (along.y() == 0) ? QLine(first, last) : QLine();
}

/// The top lefts at which a dragged level would lie against each side of another, as near to where it is as may be.
std::array<QPoint, 4> cornersBeside(const Plot& other, const Plot& dragged, int reach)
{
    const Lattice& lattice = other.lattice;
    const QRect bounds = dragged.bounds();
    const QRect beside = other.bounds();
    if (lattice.isSquare() || !lattice.tiling().isLike(dragged.lattice.tiling()) ||
        lattice.boxSize() != dragged.lattice.boxSize()) {
        const QSize tile = lattice.boxSize();
        const int x = inLineWith(bounds.x(), bounds.width(), beside.x(), beside.width(), tile.width(), reach);
        const int y = inLineWith(bounds.y(), bounds.height(), beside.y(), beside.height(), tile.height(), reach);
        return {{{beside.left() - bounds.width(), y},
                 {beside.right() + 1, y},
                 {x, beside.top() - bounds.height()},
                 {x, beside.bottom() + 1}}};
    }
    const QSize size = dragged.lattice.size();
    const Cell under = lattice.cellAt(dragged.lattice.centreOf({0, 0}) + dragged.corner - other.corner);
    Cell along(std::clamp(under.x(), 1 - size.width(), lattice.size().width() - 1),
               std::clamp(under.y(), 1 - size.height(), lattice.size().height() - 1));
    // Lines that run on from one level into the next have to be shifted alike, or their ends would not mesh.
    if (int& line = lattice.tiling().byColumns ? along.rx() : along.ry();
        lattice.tiling().startingAt(plain(along)) != dragged.lattice.tiling())
        line += line > 0 ? -1 : 1;
    const auto cornerAt = [&](Cell first) {
        return other.corner + lattice.boxOf(first).topLeft() - dragged.lattice.boxOf({0, 0}).topLeft();
    };
    return {cornerAt({-size.width(), along.y()}), cornerAt({lattice.size().width(), along.y()}),
            cornerAt({along.x(), -size.height()}), cornerAt({along.x(), lattice.size().height()})};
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
        if (other.id != level.id && placedBounds(other).intersects(around) &&
            adjoin(level.lattice().mesh(), other.lattice().mesh(),
                   plain(*other.settings.place - *level.settings.place)))
            neighbours.push_back(&other);
    return neighbours;
}

bool Plot::overlaps(const Plot& other) const
{
    if (!bounds().intersects(other.bounds()))
        return false;
    const std::optional<QRect> cells = cellsAmong(*this, other);
    return !cells || cells->intersects(lattice.bounds());
}

QLine Plot::sharedEdge(const Plot& other) const
{
    if (lattice.isSquare() && other.lattice.isSquare())
        return edgeBetween(bounds(), other.bounds());
    const std::optional<QRect> cells = cellsAmong(*this, other);
    const QLine edge = cells ? edgeBetween(lattice.bounds(), *cells) : QLine();
    return edge.isNull() ? edge : lattice.fromColumnsAndRows().map(edge).translated(corner);
}

bool coversALevel(const Project& project, const WorldLayout& layout, const Plot& plot, LevelId except)
{
    const QRect bounds = plot.bounds();
    for (const auto& [id, other] : layout.asKeyValueRange())
        if (const Level* level = id != except && other.intersects(bounds) ? project.levels.find(id) : nullptr;
            level && plot.overlaps({level->lattice(), other.topLeft()}))
            return true;
    return false;
}

bool wouldCoverALevel(const Project& project, const Level& level, const QRect& area)
{
    if (!level.settings.place)
        return false;
    const Plot now{level.lattice(), *level.settings.place};
    const Plot wanted = now.partOf(area);
    return project.levels.findIf([&](const Level& other) {
        const Plot there{other.lattice(), other.settings.place.value_or(QPoint())};
        return other.id != level.id && other.settings.place && wanted.overlaps(there) && !now.overlaps(there);
    }) != nullptr;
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
            if (corner && !coversALevel(project, layout, {level->lattice(), *corner}))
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
    const Plot held{project.levels[dragged].lattice(), bounds.topLeft()};
    std::optional<QRect> best;
    const auto distanceTo = [&](const QRect& spot) { return (spot.topLeft() - bounds.topLeft()).manhattanLength(); };
    for (const Level& level : project.levels) {
        const QRect other = layout.value(level.id);
        if (level.id == dragged || !other.adjusted(-reach, -reach, reach, reach).intersects(bounds))
            continue;
        for (const QPoint corner : cornersBeside({level.lattice(), other.topLeft()}, held, reach))
            if (const QRect spot(corner, bounds.size());
                (!best || distanceTo(spot) < distanceTo(*best)) &&
                !coversALevel(project, layout, {held.lattice, corner}, dragged))
                best = spot;
    }
    if (coversALevel(project, layout, held, dragged))
        return best;
    return best && distanceTo(*best) <= 3 * reach + project.levels.at(0).settings.tileSize.width() ? *best : bounds;
}

} // namespace tilestride
