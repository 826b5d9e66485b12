#include "widgets/fields/terrain_mark_view.h"

#include "widgets/controls/theme.h"
#include <QMouseEvent>
#include <QPainter>

namespace tilestride {

TerrainMarkView::TerrainMarkView()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::PreventContextMenu);
    endAtEdges();
}

void TerrainMarkView::showTiles(const QImage& image, const SheetGrid& grid, const Lattice& cell)
{
    const bool isOther = image.size() != m_image.size();
    m_image = image;
    m_grid = grid;
    m_cell = cell;
    setContent(image.size().expandedTo({1, 1}), {1, 1});
    if (isOther)
        fit();
    update();
}

void TerrainMarkView::showMarks(const TerrainSet& set, const QHash<Cell, TileId>& tiles, std::optional<Cell> chosen)
{
    m_set = set;
    m_tiles = tiles;
    m_chosen = chosen;
    update();
}

QTransform TerrainMarkView::groundOf(Cell cell) const
{
    const QRectF box = m_grid.rectAt(cell);
    if (m_cell.isSquare())
        return {box.width() / 2, 0, 0, box.height() / 2, box.center().x(), box.center().y()};
    const double across = box.width() / 4;
    const double down = across * m_cell.boxSize().height() / m_cell.boxSize().width();
    return {across, down, -across, down, box.center().x(), box.center().y()};
}

QPolygonF TerrainMarkView::patchOf(std::size_t place) const
{
    const QPointF way = markPlaces.at(place);
    if (m_set.kind == TerrainKind::Edge)
        return {{QPointF(), way + way.transposed(), way - way.transposed()}};
    const double half = m_set.kind == TerrainKind::Corner ? 0.5 : 1.0 / 3;
    return QRectF(way * (1 - half) - QPointF(half, half), QSizeF(2 * half, 2 * half));
}

QPoint TerrainMarkView::positionOfMark(Cell cell, std::size_t place) const
{
    return positionOf(groundOf(cell).map(QPointF(markPlaces.at(place)) * 0.65).toPoint());
}

std::optional<TerrainMarkView::Spot> TerrainMarkView::spotAt(QPointF position) const
{
    const QPointF pixel = projection().fromLevel().inverted().map(position * devicePixelRatio());
    const Cell cell = m_grid.cellAt({qFloor(pixel.x()), qFloor(pixel.y())});
    const QPointF within = groundOf(cell).inverted().map(pixel);
    for (std::size_t place = 0;
         m_set.id && place < markPlaces.size() && boundsOf(m_grid.cellsIn(m_image.size())).contains(cell); ++place)
        if (usesPlace(m_set.kind, place) && patchOf(place).containsPoint(within, Qt::OddEvenFill))
            return Spot{cell, place};
    return std::nullopt;
}

void TerrainMarkView::paintContent(QPainter& painter, const QRect& clip)
{
    const Projection shown = projection();
    const QRect visible = shown.cellsIn(clip) & m_image.rect();
    if (visible.isEmpty())
        return;
    painter.fillRect(shown.pixelsOf(visible), checkerBrush());
    painter.drawImage(shown.pixelsOf(visible), m_image, visible);
    const QRect cells = rectBetween(m_grid.cellAt(visible.topLeft()), m_grid.cellAt(visible.bottomRight())) &
                        boundsOf(m_grid.cellsIn(m_image.size()));
    // The patches leave the middle of each tile and a little of its rim clear, so that the art can be seen.
    const auto paintPatch = [&](Cell cell, std::size_t place, double scale) {
        const QPointF anchor = QPointF(markPlaces.at(place)) * 0.9;
        const QTransform shrunk =
            QTransform::fromTranslate(anchor.x(), anchor.y()).scale(scale, scale).translate(-anchor.x(), -anchor.y());
        painter.drawPolygon((shrunk * groundOf(cell) * shown.fromLevel()).map(patchOf(place)));
    };
    painter.setPen(QColor(0, 0, 0, 110));
    forEachCell(cells, [&](Cell cell) { painter.drawRect(shown.pixelsOf(m_grid.rectAt(cell))); });
    painter.setRenderHint(QPainter::Antialiasing);
    forEachCell(cells, [&](Cell cell) {
        const TerrainMarks marks = m_set.tiles.value(m_tiles.value(cell)).marks;
        for (std::size_t place = 0; place < marks.size(); ++place) {
            if (marks.at(place) == 0)
                continue;
            QColor color(m_set.terrains.at(marks.at(place) - 1).color);
            painter.setPen(color.darker(180));
            color.setAlpha(170);
            painter.setBrush(color);
            paintPatch(cell, place, 0.65);
        }
    });
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(doorColor, 2));
    if (m_chosen)
        painter.drawRect(shown.pixelsOf(m_grid.rectAt(*m_chosen)));
    painter.setPen(QPen(Qt::white, 2));
    if (m_pointed)
        paintPatch(m_pointed->cell, m_pointed->place, 1);
}

void TerrainMarkView::pointerEvent(QMouseEvent& event)
{
    const bool isPress = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    const bool onlyChooses = event.modifiers().testFlag(Qt::ControlModifier);
    if (isPress && !onlyChooses)
        emit strokeBegan();
    // A quick drag skips nothing.
    const QLineF way(isPress ? event.position() : m_last, event.position());
    m_last = event.position();
    const int steps = qCeil(way.length() / 2);
    for (int step = 0; step <= steps; ++step) {
        const std::optional<Spot> before =
            std::exchange(m_pointed, spotAt(way.pointAt(steps == 0 ? 1 : double(step) / steps)));
        if (!m_pointed || !(event.buttons() & (Qt::LeftButton | Qt::RightButton)) || (before == m_pointed && !isPress))
            continue;
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < markPlaces.size(); ++place)
            if (place == m_pointed->place ||
                (usesPlace(m_set.kind, place) && event.modifiers().testFlag(Qt::ShiftModifier)))
                places.push_back(place);
        if (onlyChooses)
            emit cellChosen(m_pointed->cell);
        else
            emit marked(m_pointed->cell, places, event.buttons().testFlag(Qt::RightButton));
    }
    update();
}

void TerrainMarkView::leaveEvent(QEvent* /*event*/)
{
    m_pointed.reset();
    update();
}

} // namespace tilestride
