#include "widgets/fields/pattern_view.h"

#include "core/render/pieces.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/zoom_view.h"
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace tilestride {

PatternView::PatternView(Editor& editor) : m_editor(editor)
{
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(Tr::tr("Pattern"));
    setCursor(Qt::PointingHandCursor);
}

void PatternView::showPattern(const PatternRule& rule, const QString& layer, const Legend& legend, int reach)
{
    m_rule = rule;
    m_layer = layer;
    m_legend = legend;
    m_reach = reach;
    m_cursor = nearestIn(cells(), m_cursor);
    setFixedHeight(std::min(236, cells().height() * 40));
    update();
}

QPolygonF PatternView::outlineOf(QPoint at) const
{
    const Lattice level = m_editor.document.level().lattice();
    const Lattice lattice = level.isSquare() ? Lattice({}, {32, 32}, {1, 1}) : level;
    const auto inLevel = [&](QPoint axial) { return lattice.outlineOf(rectOf(lattice.cellOf(axial))); };
    QRectF whole;
    for (const QPoint corner : {cells().topLeft(), cells().topRight(), cells().bottomLeft(), cells().bottomRight()})
        whole |= inLevel(corner).boundingRect();
    const double scale = std::min((width() - 4) / whole.width(), (height() - 4) / whole.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-whole.center().x(), -whole.center().y())
        .map(inLevel(at));
}

std::optional<QPoint> PatternView::cellAt(QPointF position) const
{
    std::optional<QPoint> found;
    forEachCell(cells(),
                [&](QPoint at) { found = outlineOf(at).containsPoint(position, Qt::OddEvenFill) ? at : found; });
    return found;
}

void PatternView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    forEachCell(cells(), [&](QPoint at) {
        const bool isAsked = std::ranges::any_of(
            m_rule.pattern, [&](const PatternTest& test) { return test.at == at && test.layer == m_layer; });
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.setBrush(isAsked ? QColor(0x6b, 0x74, 0x85) : palette().color(QPalette::Base));
        painter.drawPolygon(outlineOf(at));
    });
    for (const PatternTest& test : m_rule.pattern) {
        const QRectF box = outlineOf(test.at).boundingRect();
        QRectF room({}, QSizeF(1, 1) * (std::min(box.width(), box.height()) - 6));
        room.moveCenter(box.center());
        if (test.layer == m_layer)
            paintTest(painter, test, room);
    }
    painter.setPen(QPen(Qt::black, 1));
    painter.setBrush(accentColor);
    for (const PatternTest& test : m_rule.pattern)
        if (test.layer != m_layer)
            painter.drawEllipse(QLineF(positionOf(test.at), outlineOf(test.at).first()).pointAt(0.7), 3.5, 3.5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(doorColor, 2));
    painter.drawPolygon(outlineOf({}));
    painter.setPen(QPen(accentColor, 2, Qt::DotLine));
    if (hasFocus())
        painter.drawPolygon(outlineOf(m_cursor));
}

void PatternView::paintTest(QPainter& painter, const PatternTest& test, const QRectF& room) const
{
    std::vector<const Tile*> tiles;
    for (const Tile& tile : m_legend.tiles)
        if (tiles.size() < 4 && !test.anything && test.asksFor(tile))
            tiles.push_back(&tile);
    // A group shows its first tiles in the quarters of the cell.
    const QSizeF size = room.size() / (tiles.size() > 1 ? 2 : 1);
    for (std::size_t place = 0; !tiles.empty() && place < (tiles.size() > 1 ? 4 : 1); ++place)
        painter.drawImage(
            QRectF(room.topLeft() + QPointF(place % 2 == 1 ? size.width() : 0, place >= 2 ? size.height() : 0), size),
            tilePicture(m_editor.document.project(),
                        *tiles[(tiles.size() == 2 && place >= 2 ? place + 1 : place) % tiles.size()], m_editor.images,
                        {64, 64}));
    painter.setPen(palette().color(QPalette::Text));
    if (tiles.empty())
        painter.drawText(room, Qt::AlignCenter, !test.anything ? "?" : test.negated ? Tr::tr("none") : Tr::tr("any"));
    if (!test.negated || test.anything)
        return;
    for (const QPen& pen : {QPen(Qt::black, 4.5), QPen(errorColor, 2.5)}) {
        painter.setPen(pen);
        const QRectF cross = room.adjusted(2, 2, -2, -2);
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
}

QString PatternView::wordsFor(QPoint at) const
{
    QStringList lines;
    for (const PatternTest& test : m_rule.pattern) {
        if (test.at != at)
            continue;
        QStringList names;
        for (const TileId id : test.tiles)
            if (const Legend* legend = m_editor.document.project().legends.findIf(
                    [id](const Legend& each) { return each.tiles.find(id) != nullptr; }))
                names << legend->tiles[id].name;
        if (!test.tag.isEmpty())
            names << u'#' + test.tag;
        const QString what = test.anything ? (test.negated ? Tr::tr("Nothing") : Tr::tr("Anything"))
                             : names.isEmpty()
                                 ? Tr::tr("A tile that has been deleted")
                                 : fmt(test.negated ? Tr::tr("Not %1") : "%1", names.join(Tr::tr(" or ")));
        lines << (test.layer.isEmpty() ? what : fmt(Tr::tr("%1, on %2"), what, test.layer));
    }
    if (lines.isEmpty())
        lines << Tr::tr("Not looked at");
    return (at.isNull() ? lines << Tr::tr("The art is drawn here.") : lines).join(u'\n');
}

bool PatternView::event(QEvent* event)
{
    if (const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr) {
        const std::optional<QPoint> at = cellAt(help->pos());
        QToolTip::showText(help->globalPos(), at ? plainTip(wordsFor(*at)) : QString(), this);
        return true;
    }
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (!arrowOf(*key).isNull() || key->key() == Qt::Key_Space))
        event->accept();
    return QWidget::event(event);
}

void PatternView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<QPoint> at = cellAt(event->position()))
        emit cellClicked(m_cursor = *at,
                         event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier));
}

void PatternView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        emit cellClicked(m_cursor, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (arrowOf(*event).isNull())
        QWidget::keyPressEvent(event);
    m_cursor = nearestIn(cells(), m_cursor + arrowOf(*event));
    update();
}

} // namespace tilestride
