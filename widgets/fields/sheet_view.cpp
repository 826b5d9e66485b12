#include "widgets/fields/sheet_view.h"
#include "core/art/islands.h"
#include "core/base/text.h"
#include "widgets/controls/theme.h"
#include <QDrag>
#include <QPen>
#include <QPixmap>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

namespace {

/// Without those that two of the rectangles share, once each has got the spacing after it.
std::vector<QLine> outerEdgesOf(const std::vector<QRect>& rects, int spacing)
{
    using Ends = std::pair<QPoint, QPoint>;
    QSet<Ends> seen;
    QHash<Ends, int> uses;
    for (const QRect& rect : rects) {
        const QRect corners = rect.adjusted(0, 0, spacing + 1, spacing + 1);
        if (seen.contains({corners.topLeft(), corners.bottomRight()}))
            continue;
        seen.insert({corners.topLeft(), corners.bottomRight()});
        for (const QPoint between : {corners.topRight(), corners.bottomLeft()}) {
            ++uses[{corners.topLeft(), between}];
            ++uses[{between, corners.bottomRight()}];
        }
    }
    std::vector<QLine> edges;
    for (const auto& [ends, count] : uses.asKeyValueRange())
        if (count == 1)
            edges.emplace_back(ends.first, ends.second);
    return edges;
}

} // namespace

SheetView::SheetView()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    endAtEdges();
}

void SheetView::showSheet(const Sheet& sheet, const QImage& image, std::vector<QRect> inUse, std::vector<QRect> chosen)
{
    if (sheet.id != m_sheet.id || sheet.grid != m_sheet.grid)
        m_picked = m_pointed = {};
    m_placed &= sheet.id == m_sheet.id && !m_image.isNull();
    m_sheet = sheet;
    m_image = image;
    m_inUse = std::move(inUse);
    m_edgesInUse = outerEdgesOf(m_inUse, sheet.grid ? sheet.grid->spacing : 0);
    const bool otherChoice = chosen != m_chosen && !chosen.empty();
    m_chosen = std::move(chosen);
    setContent(image.size(), {1, 1});
    startAtTop();
    if (otherChoice && !pixelsOfArea(m_picked).contains(m_chosen.front())) {
        m_picked = {};
        if (m_placed && !visibleArea().contains(m_chosen.front()))
            centreOn(m_chosen.front().center());
    }
    update();
}

void SheetView::showEvent(QShowEvent* /*event*/)
{
    startAtTop();
}

// A long sheet is not fitted, since its cells would be too small to tell apart.
void SheetView::startAtTop()
{
    if (m_placed || !isVisible() || m_image.isNull())
        return;
    m_placed = true;
    fit();
    const double least = m_sheet.grid ? std::max(0.125, std::min(1.0, 32.0 / m_sheet.grid->cell.width())) : 0.5;
    if (const double ratio = devicePixelRatio(); viewpoint().zoom < least) {
        const double zoom = std::clamp(std::floor(double(width()) / m_image.width()), least, 2.0);
        setViewpoint({{0, 0}, zoom < 1 ? zoom : std::ceil(zoom * ratio) / ratio, false});
    }
    if (!m_chosen.empty() && !visibleArea().contains(m_chosen.front()))
        centreOn(m_chosen.front().center());
}

// The top left stays where it is when the view's size changes, which may also have happened while it was hidden.
bool SheetView::resizeAboutCorner(QEvent* event)
{
    const Viewpoint before = viewpoint();
    const QSize growth = size() - std::exchange(m_size, size());
    const bool isTaken = ZoomView::event(event);
    if (!before.fitted)
        centreOn(before.centre + QPointF(growth.width(), growth.height()) / 2 / before.zoom);
    return isTaken;
}

QRect SheetView::areaBetween(QPoint from, QPoint to) const
{
    if (m_sheet.grid)
        return rectBetween(m_sheet.grid->cellAt(from), m_sheet.grid->cellAt(to)) &
               boundsOf(m_sheet.grid->cellsIn(m_image.size()));
    if (from != to)
        return rectBetween(from, to) & m_image.rect();
    const auto known = std::ranges::find_if(m_inUse, [&](const QRect& rect) { return rect.contains(from); });
    return known != m_inUse.end() ? *known : QRect();
}

QRect SheetView::pixelsOfArea(const QRect& area) const
{
    return m_sheet.grid && !area.isEmpty()
               ? m_sheet.grid->rectAt(area.topLeft()) | m_sheet.grid->rectAt(area.bottomRight())
               : area;
}

SheetBlock SheetView::blockOf(const QRect& area) const
{
    if (!m_sheet.grid)
        return {m_sheet.id, {area}};
    SheetBlock block{m_sheet.id, {}, area.width()};
    forEachCell(area, [&](Cell cell) { block.rects.push_back(m_sheet.grid->rectAt(cell)); });
    return block;
}

void SheetView::paintContent(QPainter& painter, const QRect& clip)
{
    if (m_image.isNull())
        return;
    const Projection shown = projection();
    const QRect visible = shown.cellsIn(clip) & m_image.rect();
    if (visible.isEmpty())
        return;
    painter.fillRect(shown.pixelsOf(visible), checkerBrush());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shown.cell.width() < 1);
    painter.drawImage(shown.pixelsOf(visible), m_image, visible);

    const auto frame = [&](const QRect& pixels) { painter.drawRect(shown.pixelsOf(pixels)); };
    paintGrid(painter, visible);
    // What is in use is marked on the grid's own lines, so that no more of the art is hidden.
    painter.setPen(usedColor);
    for (const QLine& edge : m_edgesInUse)
        painter.drawLine(shown.cornerOf(edge.p1()), shown.cornerOf(edge.p2()));
    painter.setPen(QPen(doorColor, 2));
    for (const QRect& rect : m_chosen)
        frame(rect);
    for (const auto& [area, color] :
         {std::pair(m_picked, accentColor), std::pair(m_pointed, palette().color(QPalette::Text))}) {
        painter.setPen(QPen(color, 2));
        if (!area.isEmpty())
            frame(pixelsOfArea(area));
    }
}

// The lines are dotted in black and white, and so show on any colour.
void SheetView::paintGrid(QPainter& painter, const QRect& visible) const
{
    constexpr int smallestCell = 6;
    const Projection shown = projection();
    if (!m_sheet.grid || m_sheet.grid->cell.width() * shown.cell.width() < smallestCell)
        return;
    const int strength = m_sheet.grid->cell.width() * shown.cell.width() < 24 ? 70 : 120;
    QImage dots(4, 4, QImage::Format_ARGB32);
    forEachCell(dots.rect(), [&](QPoint at) {
        dots.setPixel(at, (at.x() + at.y()) % 4 < 2 ? qRgba(0, 0, 0, strength) : qRgba(255, 255, 255, strength));
    });
    const QBrush brush(dots);
    const QRect cells = areaBetween(visible.topLeft(), visible.bottomRight());
    const QRect all = shown.pixelsOf(pixelsOfArea(cells));
    QSet<int> columns;
    QSet<int> rows;
    for (int step = 0; step < std::max(cells.width(), cells.height()); ++step) {
        const Cell cell(std::min(cells.left() + step, cells.right()), std::min(cells.top() + step, cells.bottom()));
        const QRect box = shown.pixelsOf(m_sheet.grid->rectAt(cell));
        columns.unite({box.left(), box.right() + 1});
        rows.unite({box.top(), box.bottom() + 1});
    }
    for (const int x : std::as_const(columns))
        painter.fillRect(x, all.top(), 1, all.height(), brush);
    for (const int y : std::as_const(rows))
        painter.fillRect(all.left(), y, all.width(), 1, brush);
}

void SheetView::point(const QRect& area, std::optional<QPoint> pixel)
{
    m_pointed = area;
    update();
    if (m_sheet.grid && areaOf(area.size()) == 1)
        emit pointedAt(fmt(Tr::tr("Cell %1 · %2, %3"), indexOf(area.topLeft(), m_sheet.grid->cellsIn(m_image.size())),
                           area.x(), area.y()));
    else if (!area.isEmpty())
        emit pointedAt(fmt(m_sheet.grid ? Tr::tr("%1 cells") : Tr::tr("%1 px"), area.size()));
    else
        emit pointedAt(pixel && m_image.rect().contains(*pixel) ? fmt(Tr::tr("Pixel %1, %2"), pixel->x(), pixel->y())
                                                                : QString());
}

void SheetView::pointerEvent(QMouseEvent& event)
{
    const QPoint pixel = cellAt(event.position());
    if (event.type() != QEvent::MouseMove && event.button() != Qt::LeftButton)
        return;
    if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick)
        m_pressed = pixel;
    point(areaBetween(m_pressed.value_or(pixel), pixel), pixel);
    if (!m_pressed)
        return;
    if (event.type() == QEvent::MouseButtonRelease) {
        const bool isClick = std::exchange(m_pressed, std::nullopt) == pixel;
        m_picked = isClick && m_pointed.isEmpty() && !m_sheet.grid ? islandAt(m_image, pixel) : m_pointed;
        centreOn(viewpoint().centre); // What a pick brings up may take room, and the sheet must not be fitted anew.
        m_anchor = m_cursor = m_picked.topLeft();
        emit pixelClicked(pixel);
        if (!m_picked.isEmpty())
            emit picked(blockOf(m_picked), event.modifiers().testFlag(Qt::ControlModifier));
    } else if (constexpr int slack = 12;
               !rect().adjusted(-slack, -slack, slack, slack).contains(event.position().toPoint())) {
        startDrag();
    }
}

// Leaving the view carries away the cell that was pressed, or the picked block if that cell is in it.
void SheetView::startDrag()
{
    const QPoint pixel = *std::exchange(m_pressed, std::nullopt);
    const QRect area = pixelsOfArea(m_picked).contains(pixel) ? m_picked : areaBetween(pixel, pixel);
    m_pointed = {};
    if (area.isEmpty())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(blockOf(area).toMime());
    drag->setPixmap(QPixmap::fromImage(m_image.copy(pixelsOfArea(area)).scaled(96, 32, Qt::KeepAspectRatio)));
    drag->exec(Qt::CopyAction);
}

bool SheetView::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        return resizeAboutCorner(event);
    return (event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event))) || ZoomView::event(event);
}

bool SheetView::takeKey(const QKeyEvent& key)
{
    const QRect cells = m_sheet.grid ? boundsOf(m_sheet.grid->cellsIn(m_image.size())) : QRect();
    const QPoint way = arrowOf(key);
    const bool picks = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (cells.isEmpty() || (way.isNull() && !picks))
        return false;
    m_cursor = {std::clamp(m_cursor.x() + way.x(), 0, cells.right()),
                std::clamp(m_cursor.y() + way.y(), 0, cells.bottom())};
    if (!picks && !key.modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_cursor;
    point(rectBetween(m_anchor, m_cursor) & cells);
    if (const QRect pixels = m_sheet.grid->rectAt(m_cursor); !visibleArea().contains(pixels))
        centreOn(pixels.center());
    if (picks) {
        m_picked = m_pointed;
        emit picked(blockOf(m_picked), key.modifiers().testFlag(Qt::ControlModifier));
    }
    return true;
}

void SheetView::wheelEvent(QWheelEvent* event)
{
    ZoomView::wheelEvent(event);
    const QPoint pixel = cellAt(event->position());
    point(areaBetween(m_pressed.value_or(pixel), pixel), pixel);
}

void SheetView::leaveEvent(QEvent* /*event*/)
{
    point({});
}

} // namespace tilestride
