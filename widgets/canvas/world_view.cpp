#include "widgets/canvas/world_view.h"

#include "widgets/controls/theme.h"
#include "widgets/overlays/quest_overlays.h"
#include <QApplication>
#include <QPainterPath>
#include <QPalette>
#include <QPen>

namespace tilestride {
namespace {

/// A level that is no larger on the screen is drawn from a small picture.
constexpr int thumbnailSide = 160;
constexpr int snapPixels = 14;

Qt::CursorShape cursorFor(const WorldDrag& drag)
{
    if (drag.sides())
        return cursorOfSides(drag.sides(), drag.plot().lattice);
    return drag.kind() == WorldDrag::Move ? Qt::PointingHandCursor : Qt::CrossCursor;
}

} // namespace

WorldView::WorldView(Editor& editor, const Checker& checker, const ItemLinks& links)
    : m_editor(editor), m_checker(checker), m_itemLinks(links), m_pictures(editor.images)
{
    setObjectName("world");
    constexpr int roomToDraw = 100;
    setExtraMargin(roomToDraw);
    const auto redraw = qOverload<>(&QWidget::update);
    connect(&checker, &Checker::updated, this, redraw);
    connect(&links, &ItemLinks::changed, this, redraw);
    connect(&editor.view, &ViewState::changed, this, &WorldView::refresh);
    connect(&editor.document, &Document::changed, this, [this](const Change& change) {
        if (const auto* cells = std::get_if<CellsChanged>(&change))
            m_thumbnails.remove(cells->level);
        update();
    });
    connect(&editor.document, &Document::wasReset, this, [this] {
        m_layout.clear();
        m_packed.clear();
    });
    editor.follow(this, [this] { refresh(); });
}

QRect WorldView::boundsOfLevel(LevelId level) const
{
    const QRect pixels = pixelsOf(m_layout[level]);
    return {pixels.topLeft() / devicePixelRatio(), pixels.size() / devicePixelRatio()};
}

bool WorldView::cancelDrag()
{
    update();
    return std::exchange(m_drag, std::nullopt).has_value();
}

void WorldView::showEvent(QShowEvent* /*event*/)
{
    refresh();
    fit();
}

void WorldView::refresh()
{
    if (!isVisible())
        return;
    const Project& project = m_editor.document.project();
    m_thumbnails.clear();
    m_links = worldLinks(project);
    m_layout = layOutWorld(project, m_packed);
    rememberPacking(m_packed, project, m_layout);
    const QPointF centre = viewpoint().centre + m_extent.topLeft();
    m_extent = {};
    for (const QRect& bounds : std::as_const(m_layout))
        m_extent |= bounds;
    setContent(m_extent.size(), {1, 1});
    if (!viewpoint().fitted)
        centreOn(centre - m_extent.topLeft());
    update();
}

QRect WorldView::shownBounds(LevelId level) const
{
    return m_drag && m_dragged && m_drag->kind() == WorldDrag::Move && m_drag->level() == level ? m_drag->bounds()
                                                                                                : m_layout.value(level);
}

QRect WorldView::pixelsOf(const QRect& inWorld) const
{
    return projection().pixelsOf(inWorld.translated(-m_extent.topLeft()));
}

Projection WorldView::projectionOf(const Level& level) const
{
    return Projection::of(level.lattice(), projection().cell.width(), pixelsOf(shownBounds(level.id)).topLeft());
}

void WorldView::paintContent(QPainter& painter, const QRect& clip)
{
    const Project& project = m_editor.document.project();
    std::vector<const Level*> seen;
    for (const Level& level : project.levels)
        if (m_layout.contains(level.id) && pixelsOf(shownBounds(level.id)).adjusted(-2, -2, 2, 2).intersects(clip))
            seen.push_back(&level);
    for (const Level* level : seen)
        paintLevel(painter, *level, clip);
    m_pictures.endFrame();
    const QRect whole = boundsOf(size() * devicePixelRatio());
    m_thumbnails.removeIf([&](const auto& each) { return !pixelsOf(shownBounds(each.key())).intersects(whole); });
    paintJoins(painter);
    paintLinks(painter);
    for (const Level* level : seen)
        paintFrame(painter, *level);
    paintItemLinks(painter, project, m_itemLinks,
                   [this](const Level& level) { return std::optional(projectionOf(level)); });
    if (m_drag && m_dragged)
        paintDrag(painter);
}

void WorldView::paintLevel(QPainter& painter, const Level& level, const QRect& clip)
{
    const Project& project = m_editor.document.project();
    const Projection shown = projectionOf(level);
    const QRect box = shown.wholeLevel();
    if (std::max(box.width(), box.height()) > thumbnailSide) {
        m_pictures.draw(painter, project, level, shown, clip, m_editor.view.renderOptions(level), 0, groundOf(level));
    } else {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(box, thumbnailOf(level, box.size()));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    }
    if (m_editor.view.options().progression && m_checker.progression()) {
        const LevelView view(project, level.id);
        Overlays overlays(painter, shown, clip, view);
        shadeProgression(overlays, level.id, *m_checker.progression(), m_editor.view.lastOpenPart());
    }
}

const QImage& WorldView::thumbnailOf(const Level& level, QSize shown)
{
    QImage& picture = m_thumbnails[level.id];
    const int needed = std::max({shown.width(), shown.height(), 1});
    if (const int side = std::max(picture.width(), picture.height()); side >= needed && side <= 3 * needed)
        return picture;
    const int side = std::min(thumbnailSide, needed * 3 / 2); // It lasts for some steps of the zoom.
    picture = QImage(level.sizeInPixels().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                     QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter onPicture(&picture);
    LevelPictures(m_editor.images)
        .draw(onPicture, m_editor.document.project(), level, Projection::fitting(level.lattice(), picture.rect()),
              picture.rect(), m_editor.view.renderOptions(level), 0, groundOf(level));
    return picture;
}

void WorldView::paintFrame(QPainter& painter, const Level& level) const
{
    const double ratio = devicePixelRatio();
    const QRect box = pixelsOf(shownBounds(level.id));
    const bool current = level.id == m_editor.document.level().id;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(current ? accentColor : palette().color(QPalette::PlaceholderText), (current ? 3 : 1) * ratio,
                        level.settings.place ? Qt::SolidLine : Qt::DashLine));
    if ((current || !level.settings.place) && level.settings.tiling.isSquare())
        painter.drawRect(box.adjusted(0, 0, -1, -1));
    else if (current || !level.settings.place)
        painter.drawPolygon(projectionOf(level).outlineOf(level.bounds()));
    if (box.width() < 48 * ratio)
        return;
    const QString name =
        level.id == m_editor.document.project().startLevel ? fmt(Tr::tr("%1 (start)"), level.name) : level.name;
    paintCaption(painter, name, box.translated(0, qRound(22 * ratio)), Qt::white, qRound(box.width() / ratio) - 12);
}

void WorldView::paintJoins(QPainter& painter) const
{
    const Table<Level>& levels = m_editor.document.project().levels;
    const QRect seen = visibleArea().toAlignedRect().translated(m_extent.topLeft());
    painter.setPen(QPen(QColor(255, 255, 255, 130), devicePixelRatio()));
    for (const Level& level : levels)
        if (level.settings.place && shownBounds(level.id).intersects(seen))
            painter.drawPolygon(projectionOf(level).outlineOf(level.bounds()));
}

void WorldView::paintLinks(QPainter& painter) const
{
    const Table<Level>& levels = m_editor.document.project().levels;
    const double ratio = devicePixelRatio();
    const QRectF whole = boundsOf(size() * ratio);
    std::array<QList<QLineF>, 2> lines; // The sound ones, and the broken ones.
    for (const WorldLink& link : m_links) {
        const Level* from = levels.find(link.from);
        const Level* to = levels.find(link.to);
        if (!from)
            continue;
        const QPointF tail = projectionOf(*from).pixelsOf(link.area).center();
        const QLineF line(tail, to ? projectionOf(*to).pixelsOf(rectOf(link.arrival)).center()
                                   : tail + QPointF(20, -20) * ratio);
        const double bulge = line.length() / 10 + 10 * ratio;
        if (QRectF(line.p1(), line.p2()).normalized().adjusted(-bulge, -bulge, bulge, bulge).intersects(whole))
            lines.at(link.broken ? 1 : 0) << line;
    }
    // So many arrows would hide the levels, and be slow.
    constexpr int mostArrows = 300;
    for (const bool isBroken : {false, true}) {
        const QList<QLineF>& each = lines.at(isBroken ? 1 : 0);
        painter.setPen(QPen(isBroken ? errorColor : doorColor, 0));
        if (each.size() > mostArrows)
            painter.drawLines(each);
        else
            for (const QLineF& line : each)
                paintLink(painter, line, isBroken);
    }
}

void WorldView::paintLink(QPainter& painter, const QLineF& line, bool isBroken) const
{
    const double ratio = devicePixelRatio();
    const QPointF tail = line.p1();
    const QPointF head = line.p2();
    // Bending each arrow to its own side keeps the two ways of a door apart.
    const QPointF bend = (tail + head) / 2 + QPointF(head.y() - tail.y(), tail.x() - head.x()) * 0.16;
    QPainterPath arrow(tail);
    arrow.addEllipse(tail, 2 * ratio, 2 * ratio);
    arrow.moveTo(tail);
    arrow.quadTo(bend, head);
    for (const int angle : {-26, 26}) {
        arrow.moveTo(head);
        arrow.lineTo(head + QLineF::fromPolar(9 * ratio, QLineF(head, bend).angle() + angle).p2());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(arrow, QPen(QColor(0, 0, 0, 170), 3.5 * ratio, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(arrow, QPen(isBroken ? errorColor : doorColor, 1.5 * ratio,
                                   isBroken ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void WorldView::paintDrag(QPainter& painter) const
{
    const Plot plot = m_drag->plot();
    const QRect bounds = m_drag->bounds();
    if (bounds.isEmpty())
        return;
    QColor color = m_drag->coversAnother() ? errorColor : accentColor;
    painter.setPen(QPen(color, 2 * devicePixelRatio()));
    color.setAlpha(m_drag->kind() == WorldDrag::Move ? 0 : 60);
    painter.setBrush(color);
    painter.drawPolygon(Projection::of(plot.lattice, projection().cell.width(), pixelsOf(bounds).topLeft())
                            .outlineOf(plot.lattice.bounds()));
    painter.setPen(QPen(startColor, 4 * devicePixelRatio()));
    bool joins = false;
    for (const auto& [level, other] : m_layout.asKeyValueRange()) {
        const Level* beside = m_editor.document.project().levels.find(level);
        const QLine edge = !beside || (level == m_drag->level() && m_drag->kind() != WorldDrag::Draw)
                               ? QLine()
                               : plot.sharedEdge({beside->lattice(), other.topLeft()});
        joins |= !edge.isNull();
        if (!edge.isNull())
            painter.drawLine(projection().cornerOf(edge.p1() - m_extent.topLeft()),
                             projection().cornerOf(edge.p2() - m_extent.topLeft()));
    }
    paintCaption(painter, fmt(joins ? Tr::tr("%1, joined") : Tr::tr("%1, by itself"), m_drag->cells()),
                 pixelsOf(bounds), joins ? startColor : Qt::white, 200);
}

void WorldView::pointerEvent(QMouseEvent& event)
{
    const QPoint at = cellAt(event.position()) + m_extent.topLeft();
    if (m_layout.isEmpty())
        return;
    if (!m_drag) {
        const WorldDrag drag(m_editor.document.project(), m_layout, at, qRound(snapPixels / viewpoint().zoom));
        setCursor(cursorFor(drag));
        if (event.type() != QEvent::MouseMove && event.type() != QEvent::MouseButtonRelease &&
            event.button() == Qt::LeftButton)
            m_drag = drag;
        m_pressedAt = event.position();
        m_dragged = false;
    } else if (event.type() == QEvent::MouseMove) {
        m_dragged |= (event.position() - m_pressedAt).manhattanLength() > QApplication::startDragDistance();
        if (m_dragged)
            m_drag->moveTo(at);
        update();
    } else if (event.button() == Qt::LeftButton) {
        endDrag();
    } else {
        cancelDrag();
    }
}

void WorldView::endDrag()
{
    const WorldDrag drag = *std::exchange(m_drag, std::nullopt);
    update();
    if (!m_dragged) {
        if (drag.kind() != WorldDrag::Draw)
            m_editor.goTo(drag.level(), std::nullopt);
        return;
    }
    centreOn(viewpoint().centre);
    const QStringList texts{Tr::tr("Move a level in the world"), Tr::tr("Resize level"), Tr::tr("Add level")};
    const Level* resized =
        drag.kind() == WorldDrag::Resize ? m_editor.document.project().levels.find(drag.level()) : nullptr;
    const int doors = resized ? resized->doors.size() : 0;
    m_editor.edit(texts.at(drag.kind()), [&](EditState& state) { return drag.apply(state); });
    if (resized)
        m_editor.tellOfCutDoors(doors - m_editor.document.project().levels[drag.level()].doors.size());
    refresh();
}

} // namespace tilestride
