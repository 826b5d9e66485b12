#include "core/tools/world_drag.h"

#include "core/base/text.h"
#include "core/tools/shapes.h"
#include <QtMath>

namespace tilestride {
namespace {

qint64 distanceFrom(const QRect& bounds, QPoint point)
{
    return qint64{std::max({0, bounds.left() - point.x(), point.x() - bounds.right()})} +
           std::max({0, bounds.top() - point.y(), point.y() - bounds.bottom()});
}

} // namespace

WorldDrag::WorldDrag(Project project, WorldLayout layout, QPoint press, int reach)
    : m_project(std::move(project)), m_layout(std::move(layout)), m_press(press), m_reach(reach)
{
    // The bounds of slanted levels overlap, so one whose cells are under the pointer goes first.
    const auto distanceOf = [&](LevelId level) {
        const Plot plot = plotOf(level);
        return plot.lattice.bounds().contains(plot.lattice.cellAt(press - plot.corner))
                   ? -1
                   : distanceFrom(m_layout[level], press);
    };
    for (const Level& level : m_project.levels)
        if (m_layout.contains(level.id) && (!m_level || distanceOf(level.id) < distanceOf(m_level)))
            m_level = level.id;
    if (!m_level || distanceOf(m_level) >= 0)
        return;
    // A level that is small on the screen keeps a middle to be moved by.
    const Lattice lattice = plotOf(m_level).lattice;
    m_bounds = m_layout[m_level];
    m_cells = lattice.bounds();
    const QSizeF rim = QSizeF(1.0 / lattice.boxSize().width(), 1.0 / lattice.boxSize().height()) *
                       std::min({reach / 2, m_bounds.width() / 5, m_bounds.height() / 5});
    const QPointF place = placeOf(press);
    m_sides.setFlag(Qt::LeftEdge, place.x() < rim.width())
        .setFlag(Qt::RightEdge, place.x() >= m_cells.width() - rim.width());
    m_sides.setFlag(Qt::TopEdge, place.y() < rim.height())
        .setFlag(Qt::BottomEdge, place.y() >= m_cells.height() - rim.height());
    m_kind = m_sides ? Resize : Move;
}

QPointF WorldDrag::placeOf(QPoint point) const
{
    const Plot plot = plotOf(m_level);
    return plot.lattice.fromColumnsAndRows().inverted().map(QPointF(point - plot.corner));
}

QPoint WorldDrag::onGrid(QPoint point) const
{
    const QPoint near = point;
    for (const auto& [level, other] : m_layout.asKeyValueRange()) {
        if ((m_kind == Resize && level == m_level) || !plotOf(m_level).lattice.isSquare())
            continue;
        for (const int x : {other.left(), other.right() + 1})
            point.rx() = std::abs(x - near.x()) <= m_reach && distanceFrom(other, near) <= qint64{other.height()}
                             ? x
                             : point.x();
        for (const int y : {other.top(), other.bottom() + 1})
            point.ry() =
                std::abs(y - near.y()) <= m_reach && distanceFrom(other, near) <= qint64{other.width()} ? y : point.y();
    }
    const QPointF place = placeOf(point);
    return {qFloor(place.x() + 0.5), qFloor(place.y() + 0.5)};
}

void WorldDrag::moveTo(QPoint pointer)
{
    if (m_kind == Move) {
        m_bounds =
            snappedInWorld(m_project, m_layout, m_level, m_layout[m_level].translated(pointer - m_press), m_reach)
                .value_or(m_bounds);
        return;
    }
    const QRect before = plotOf(m_level).lattice.bounds();
    const QPoint to = onGrid(pointer);
    const QPoint held(m_sides & Qt::RightEdge ? before.width() : 0, m_sides & Qt::BottomEdge ? before.height() : 0);
    m_cells = m_kind == Draw ? rectBetween(onGrid(m_press), to).adjusted(0, 0, -1, -1)
                             : withSidesMoved(before, m_sides, to - held);
    m_bounds = m_cells.isEmpty() ? QRect() : plot().bounds();
}

Plot WorldDrag::plot() const
{
    return m_kind == Move ? Plot{plotOf(m_level).lattice, m_bounds.topLeft()} : plotOf(m_level).partOf(m_cells);
}

bool WorldDrag::coversAnother() const
{
    return !m_cells.isEmpty() && coversALevel(m_project, m_layout, plot(), m_kind == Draw ? LevelId() : m_level);
}

Status WorldDrag::apply(EditState& state) const
{
    if (!state.project.levels.find(m_level) || m_bounds.isEmpty() || m_bounds == m_layout[m_level])
        return {};
    if (m_kind == Draw)
        return addLevelInWorld(state, m_layout, m_level, plot());
    if (m_kind == Resize)
        return resizeLevelInWorld(state, m_layout, m_level, m_cells);
    moveLevelInWorld(state, m_layout, m_level, m_bounds.topLeft());
    return {};
}

} // namespace tilestride
