#include "core/tools/world_drag.h"

#include "core/base/text.h"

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
    for (const Level& level : m_project.levels)
        if (m_layout.contains(level.id) &&
            (!m_level || distanceFrom(m_layout[level.id], press) < distanceFrom(m_layout[m_level], press)))
            m_level = level.id;
    const QRect bounds = m_layout[m_level];
    if (!bounds.contains(press))
        return;
    // A level that is small on the screen keeps a middle to be moved by.
    const int rim = std::min({reach / 2, bounds.width() / 5, bounds.height() / 5});
    m_sides.setFlag(Qt::LeftEdge, press.x() < bounds.left() + rim)
        .setFlag(Qt::RightEdge, press.x() > bounds.right() - rim);
    m_sides.setFlag(Qt::TopEdge, press.y() < bounds.top() + rim)
        .setFlag(Qt::BottomEdge, press.y() > bounds.bottom() - rim);
    m_kind = m_sides ? Resize : Move;
    m_bounds = bounds;
}

QPoint WorldDrag::onGrid(QPoint point) const
{
    const QPoint near = point;
    for (const auto& [level, other] : m_layout.asKeyValueRange()) {
        if (m_kind == Resize && level == m_level)
            continue;
        for (const int x : {other.left(), other.right() + 1})
            point.rx() = std::abs(x - near.x()) <= m_reach && distanceFrom(other, near) <= qint64{other.height()}
                             ? x
                             : point.x();
        for (const int y : {other.top(), other.bottom() + 1})
            point.ry() =
                std::abs(y - near.y()) <= m_reach && distanceFrom(other, near) <= qint64{other.width()} ? y : point.y();
    }
    const QSize tile = m_project.levels[m_level].settings.tileSize;
    const QPoint corner = m_layout[m_level].topLeft();
    const QPoint offset = point - corner + QPoint(tile.width() / 2, tile.height() / 2);
    return corner + inPixels({floorDiv(offset.x(), tile.width()), floorDiv(offset.y(), tile.height())}, tile);
}

void WorldDrag::moveTo(QPoint pointer)
{
    const QRect before = m_layout[m_level];
    const QSize tile = m_project.levels[m_level].settings.tileSize;
    const QPoint to = onGrid(pointer);
    if (m_kind == Move) {
        m_bounds = snappedInWorld(m_project, m_layout, m_level, before.translated(pointer - m_press), m_reach)
                       .value_or(m_bounds);
    } else if (m_kind == Draw) {
        m_bounds = rectBetween(onGrid(m_press), to).adjusted(0, 0, -1, -1);
    } else {
        if (m_sides & Qt::LeftEdge)
            m_bounds.setLeft(std::min(to.x(), before.right() + 1 - tile.width()));
        if (m_sides & Qt::RightEdge)
            m_bounds.setRight(std::max(to.x(), before.left() + tile.width()) - 1);
        if (m_sides & Qt::TopEdge)
            m_bounds.setTop(std::min(to.y(), before.bottom() + 1 - tile.height()));
        if (m_sides & Qt::BottomEdge)
            m_bounds.setBottom(std::max(to.y(), before.top() + tile.height()) - 1);
    }
}

QSize WorldDrag::cells() const
{
    const QSize tile = m_project.levels[m_level].settings.tileSize;
    return {m_bounds.width() / tile.width(), m_bounds.height() / tile.height()};
}

bool WorldDrag::coversAnother() const
{
    return coversALevel(m_layout, m_bounds, m_kind == Draw ? LevelId() : m_level);
}

Status WorldDrag::apply(EditState& state) const
{
    if (!state.project.levels.find(m_level) || m_bounds.isEmpty() || m_bounds == m_layout[m_level])
        return {};
    if (m_kind == Draw)
        return addLevelInWorld(state, m_layout, m_level, m_bounds.topLeft(), cells());
    if (m_kind == Move) {
        moveLevelInWorld(state, m_layout, m_level, m_bounds.topLeft());
        return {};
    }
    const QSize tile = m_project.levels[m_level].settings.tileSize;
    const QPoint moved = m_bounds.topLeft() - m_layout[m_level].topLeft();
    return resizeLevelInWorld(state, m_layout, m_level,
                              {Cell(moved.x() / tile.width(), moved.y() / tile.height()), cells()});
}

} // namespace tilestride
