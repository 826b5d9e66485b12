#include "widgets/fields/sheet_view.h"
#include "widgets/controls/theme.h"
#include <QDrag>
#include <QPen>
#include <QPixmap>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

SheetView::SheetView()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetView::showSheet(const Sheet& sheet, const QImage& image, std::vector<QRect> inUse, std::vector<QRect> chosen)
{
    if (sheet.id != m_sheet.id || sheet.grid != m_sheet.grid)
        m_picked = m_pointed = {};
    m_placed &= sheet.id == m_sheet.id && !m_image.isNull();
    m_sheet = sheet;
    m_image = image;
    m_inUse = std::move(inUse);
    const bool otherChoice = chosen != m_chosen && !chosen.empty();
    m_chosen = std::move(chosen);
    setContent(image.size(), {1, 1});
    startAtTop();
    if (otherChoice && !pixelsOfArea(m_picked).contains(m_chosen.front())) {
        m_picked = {};
        if (m_placed && !visibleArea().contains(m_chosen.front()))
            centreWithin(m_chosen.front().center());
    }
    update();
}

QScrollBar* SheetView::makeScrollBar()
{
    auto* bar = new QScrollBar(Qt::Vertical);
    bar->setSingleStep(16);
    connect(this, &ZoomView::viewpointChanged, bar, [this, bar] {
        const QSignalBlocker quiet(bar);
        bar->setPageStep(qRound(visibleArea().height()));
        bar->setMaximum(std::max(0, m_image.height() - bar->pageStep()));
        bar->setValue(qRound(visibleArea().top()));
        bar->setVisible(bar->maximum() > 0 && !viewpoint().fitted);
    });
    connect(bar, &QScrollBar::valueChanged, this, [this](int top) {
        centreOn({viewpoint().centre.x(), top + visibleArea().height() / 2});
    });
    return bar;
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
    if (viewpoint().zoom >= least)
        return;
    const double zoom = std::clamp(std::floor(double(width()) / m_image.width()), least, 2.0);
    setViewpoint({{std::min(width() / zoom, double(m_image.width())) / 2,
                   std::min(height() / zoom, double(m_image.height())) / 2},
                  zoom,
                  false});
}

void SheetView::centreWithin(QPointF pixel)
{
    const auto along = [](double wanted, double seen, double whole) {
        return seen >= whole ? whole / 2 : std::clamp(wanted, seen / 2, whole - seen / 2);
    };
    centreOn({along(pixel.x(), visibleArea().width(), m_image.width()),
              along(pixel.y(), visibleArea().height(), m_image.height())});
}

// The top stays where it is when the view's height changes, which may also have happened while it was hidden.
void SheetView::resizeEvent(QResizeEvent* /*event*/)
{
    if (const int before = std::exchange(m_height, height()); !viewpoint().fitted && before > 0)
        centreWithin(viewpoint().centre + QPointF(0, (height() - before) / 2.0 / viewpoint().zoom));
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

    const auto frame = [&](const QRect& pixels) { painter.drawRect(shown.pixelsOf(pixels).adjusted(0, 0, -1, -1)); };
    if (const std::optional<SheetGrid> grid = m_sheet.grid; grid && grid->cell.width() * shown.cell.width() >= 5) {
        painter.setPen(QColor(128, 128, 128, 90));
        forEachCell(areaBetween(visible.topLeft(), visible.bottomRight()),
                    [&](Cell cell) { frame(grid->rectAt(cell)); });
    }
    const int dot = qRound(4 * devicePixelRatio());
    for (const QRect& rect : m_inUse) {
        if (!rect.intersects(visible))
            continue;
        const QRect mark(shown.cornerOf(rect.topLeft()), QSize(dot, dot));
        painter.fillRect(mark.adjusted(0, 0, 1, 1), Qt::black);
        painter.fillRect(mark, startColor);
        painter.setPen(startColor);
        if (!m_sheet.grid)
            frame(rect);
    }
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

void SheetView::pointerEvent(QMouseEvent& event)
{
    const QPoint pixel = cellAt(event.position());
    if (event.type() != QEvent::MouseMove && event.button() != Qt::LeftButton)
        return;
    if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick)
        m_pressed = pixel;
    m_pointed = areaBetween(m_pressed.value_or(pixel), pixel);
    update();
    if (!m_pressed)
        return;
    if (event.type() == QEvent::MouseButtonRelease) {
        m_pressed.reset();
        m_picked = m_pointed;
        m_anchor = m_cursor = m_picked.topLeft();
        emit pixelClicked(pixel);
        if (!m_picked.isEmpty())
            emit picked(blockOf(m_picked), m_picked);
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
    m_pointed = rectBetween(m_anchor, m_cursor) & cells;
    if (const QRect pixels = m_sheet.grid->rectAt(m_cursor); !visibleArea().contains(pixels))
        centreWithin(pixels.center());
    update();
    if (picks) {
        m_picked = m_pointed;
        emit picked(blockOf(m_picked), m_picked);
    }
    return true;
}

void SheetView::leaveEvent(QEvent* /*event*/)
{
    m_pointed = {};
    update();
}

} // namespace tilestride
