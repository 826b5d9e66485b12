#include "widgets/overlays/overlays.h"
#include "core/base/regions.h"
#include "core/render/deck.h"
#include "core/render/trails.h"
#include "core/resolve/placed_exits.h"
#include "core/runtime/state.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include <QFont>
#include <QFontMetrics>
#include <QPen>
#include <QPolygonF>
#include <QTransform>

namespace tilestride {
namespace {

constexpr QColor solidTint(220, 40, 60, 95);

} // namespace

Overlays::Overlays(QPainter& painter, const Projection& projection, const QRect& clip, const LevelView& view)
    : m_painter(painter), m_projection(projection), m_view(view), m_clip(clip), m_seen(projection.cellsIn(clip)),
      m_cells(m_seen & projection.lattice.bounds()), m_ratio(painter.device()->devicePixelRatio())
{
}

bool Overlays::showsSingleCells() const
{
    return std::min(m_projection.cell.width(), m_projection.cell.height()) >= 2 * m_ratio;
}

QBrush groundOf(const Level& level)
{
    return level.settings.background ? QColor(*level.settings.background) : checkerBrush();
}

void Overlays::grid()
{
    if (m_projection.cell.width() < 6 * m_ratio || m_cells.isEmpty())
        return;
    const QRect area = m_projection.pixelsOf(m_cells);
    const bool onDark = surroundColor().lightness() < 128 && !m_view.level().settings.background &&
                        m_view.layers().front().tiles()->cells.hasNoChunksIn(m_cells);
    const QColor color = onDark ? QColor(255, 255, 255, 36) : QColor(0, 0, 0, 70);
    if (!m_projection.lattice.isSquare())
        return slantedGrid(color);
    for (int x = m_cells.left(); x <= m_cells.right(); ++x)
        m_painter.fillRect(m_projection.cornerOf({x, 0}).x(), area.top(), 1, area.height(), color);
    for (int y = m_cells.top(); y <= m_cells.bottom(); ++y)
        m_painter.fillRect(area.left(), m_projection.cornerOf({0, y}).y(), area.width(), 1, color);
}

void Overlays::slantedGrid(const QColor& color)
{
    const Lattice& lattice = m_projection.lattice;
    const QTransform toScreen = m_projection.fromLevel();
    QList<QLineF> lines;
    if (!lattice.tiling().shiftsLines()) {
        const QTransform fromCells = lattice.fromAxial() * toScreen;
        for (int x = m_cells.left(); x <= m_cells.right(); ++x)
            lines << fromCells.map(QLineF(x, m_cells.top(), x, m_cells.bottom() + 1));
        for (int y = m_cells.top(); y <= m_cells.bottom(); ++y)
            lines << fromCells.map(QLineF(m_cells.left(), y, m_cells.right() + 1, y));
    } else if (m_projection.cell.width() >= 14 * m_ratio) {
        // Each cell draws half of its sides, and its neighbours the others.
        const std::span<const Direction> sides = lattice.tiling().directions();
        forEachCell(m_cells, [&](Cell cell) {
            for (const Direction side : sides.first(sides.size() / 2))
                lines << toScreen.map(lattice.sideOf(cell, side));
        });
    }
    m_painter.setPen(QPen(color, 0));
    m_painter.drawLines(lines);
}

void Overlays::border(Qt::Edges held)
{
    const Level& level = m_view.level();
    if (level.settings.grows)
        outline(level.bounds(), QColor(255, 255, 255, 150), Qt::DashLine);
    if (!held)
        return;
    const QRectF area = level.bounds();
    const QTransform toScreen = m_projection.lattice.fromColumnsAndRows() * m_projection.fromLevel();
    QList<QLineF> lines;
    for (const auto& [side, line] : {std::pair(Qt::LeftEdge, QLineF(area.topLeft(), area.bottomLeft())),
                                     {Qt::RightEdge, {area.topRight(), area.bottomRight()}},
                                     {Qt::TopEdge, {area.topLeft(), area.topRight()}},
                                     {Qt::BottomEdge, {area.bottomLeft(), area.bottomRight()}}})
        if (held & side)
            lines << toScreen.map(line);
    stroke(lines, accentColor, Qt::SolidLine, 3);
    const QPoint middle = lines.front().center().toPoint();
    const QRect room = m_clip.adjusted(pixels(40), pixels(24), -pixels(40), 0);
    paintCaption(m_painter, toText(level.size),
                 rectOf({qBound(room.left(), middle.x(), std::max(room.left(), room.right())),
                         qBound(room.top(), middle.y(), std::max(room.top(), room.bottom()))}),
                 Qt::white);
}

void Overlays::hatch(const QPolygonF& pixels)
{
    m_painter.setPen(Qt::NoPen);
    for (const QBrush& brush : {QBrush(solidTint), QBrush(QColor(255, 190, 190, 150), Qt::BDiagPattern)}) {
        m_painter.setBrush(brush);
        m_painter.drawPolygon(pixels);
    }
    m_painter.setBrush(Qt::NoBrush);
}

void Overlays::hatchSolid(Cell cell, const QRect& box)
{
    const auto at = [&](int x, int y) {
        return QPointF(box.topLeft()) + QPointF(x * box.width(), y * box.height()) / unitsPerCell;
    };
    if (!m_projection.lattice.isSquare())
        return hatch(m_projection.outlineOf(rectOf(cell)));
    for (const Slab& slab : m_view.isWall(cell) ? Slabs(1) : m_view.shapeAt(cell))
        hatch({at(slab.left, slab.topLeft), at(slab.right, slab.topRight), at(slab.right, slab.bottom),
               at(slab.left, slab.bottom)});
}

void Overlays::platforms()
{
    if (!m_view.isSideOn())
        return;
    for (const PlatformPath& platform :
         platformPathsOf(m_view.allLayers(), m_view.project().objectTypes, m_view.level().settings.tileSize)) {
        const QPointF corner = platform.round.front() - QPointF(platform.span / 2, 0);
        const QSizeF cell = m_projection.cell;
        paintDeck(m_painter,
                  QRectF(m_projection.origin + QPointF(corner.x() * cell.width(), corner.y() * cell.height()),
                         QSizeF(platform.span * cell.width(), cell.height()))
                      .toRect());
    }
}

void Overlays::passage()
{
    // Far out, one cell stands for a square of them.
    const int stride = std::max(1, qRound(3 * m_ratio / m_projection.cell.width()));
    m_painter.setBrushOrigin(m_projection.origin);
    for (int y = m_cells.top() / stride * stride; y <= m_cells.bottom(); y += stride) {
        for (int x = m_cells.left() / stride * stride; x <= m_cells.right(); x += stride) {
            passageOf(QRect(x, y, stride, stride) & m_view.level().bounds(), std::nullopt);
        }
    }
}

void Overlays::passageOf(const QRect& cells, std::optional<Passage> passage)
{
    const QRect box = m_projection.pixelsOf(cells);
    if (!box.intersects(m_clip))
        return;
    switch (passage ? *passage : m_view.passageAt(cells.topLeft())) {
    case Passage::Blocked:
        if (box.width() >= 8)
            hatchSolid(cells.topLeft(), box);
        else
            m_projection.fill(m_painter, cells, solidTint);
        break;
    case Passage::Hazard:
        m_projection.fill(m_painter, cells, QColor(255, 170, 0, 110));
        m_projection.fill(m_painter, cells, QBrush(Qt::black, Qt::DiagCrossPattern));
        break;
    case Passage::Platform:
        m_painter.fillRect(box.adjusted(0, 0, 0, -box.height() * 3 / 4), QColor(60, 220, 255, 200));
        break;
    case Passage::Ladder:
        m_painter.fillRect(box.adjusted(box.width() / 3, 0, -box.width() / 3, 0), QColor(60, 220, 255, 170));
        break;
    default:
        break;
    }
}

void Overlays::screens()
{
    const LevelSettings& settings = m_view.level().settings;
    const QSizeF screen = m_projection.fromLevel().mapRect(QRectF({}, settings.viewport)).size();
    if (std::min(screen.width(), screen.height()) < 6 || m_cells.isEmpty())
        return;
    const QRect area = m_projection.wholeLevel() & m_clip;
    const Projection ofScreens{screen, m_projection.origin};
    const QRect shown = ofScreens.cellsIn(area);
    const QColor color(255, 255, 255, 210);
    for (int x = std::max(1, shown.left()); x <= shown.right(); ++x)
        m_painter.fillRect(ofScreens.cornerOf({x, 0}).x() - pixels(1), area.top(), pixels(2), area.height(), color);
    for (int y = std::max(1, shown.top()); y <= shown.bottom(); ++y)
        m_painter.fillRect(area.left(), ofScreens.cornerOf({0, y}).y() - pixels(1), area.width(), pixels(2), color);
}

void Overlays::unseenRoles(int layer)
{
    const auto isUnseen = [](const Tile& tile) {
        return (tile.role != Role::None || !tile.mechanics.isEmpty()) && tile.looks && tile.looks->empty();
    };
    if (!showsSingleCells())
        return;
    for (const Tile& tile : m_view.legend(layer).tiles) {
        if (!isUnseen(tile))
            continue;
        const QRegion region = regionOfCells(
            m_view.layers()[layer].tiles()->cells.cellsHolding({tile.id}, m_cells.adjusted(-1, -1, 1, 1)));
        QColor color(swatchColor(tile.keys));
        outline(region, color, Qt::DotLine);
        color.setAlpha(90);
        shade(region, color);
    }
}

void Overlays::doors(DoorId chosen, const QRect& pointed)
{
    if (!showsSingleCells())
        return;
    LevelViews views(m_view.project());
    // A door's label reaches into what is drawn anew from cells beside and below that.
    for (const PlacedExit& each : exitsIn(m_view, m_cells.adjusted(-8, -2, 8, 8) & m_view.level().bounds())) {
        const bool broken = checkArrival(each.exit.level == m_view.level().id ? &m_view : views.find(each.exit.level),
                                         each.exit) != Arrival::Fine;
        const Door* door = m_view.level().doors.find(each.door);
        const bool locked = door && !door->mechanics.needs.isEmpty();
        const bool isLabelled = (chosen && each.door == chosen) || each.area.intersects(pointed);
        badge(each.area,
              broken   ? "warning"
              : locked ? "lock"
                       : "door",
              broken ? errorColor : doorColor, isLabelled ? each.exit.levelName : QString());
        if (chosen && each.door == chosen)
            outline(each.area, Qt::white);
    }
}

void Overlays::arrivalsAndStart()
{
    for (const ArrivalMark& arrival : arrivalsIn(m_view.project(), m_view.level().id))
        if (m_cells.contains(arrival.cell) && !m_view.exitAt(arrival.cell))
            badge(rectOf(arrival.cell), m_view.isWall(arrival.cell) ? "warning" : "import",
                  m_view.isWall(arrival.cell) ? errorColor : arrivalColor);
    // Finding a start that was not set looks at every cell.
    constexpr int searchedUpTo = 128 * 128;
    const bool searches = areaOf(m_view.level().size) <= searchedUpTo;
    const std::optional<Cell> chosen = searches ? m_view.start() : m_view.level().settings.start;
    if (const std::optional<Cell> start = chosen || !searches ? chosen : m_view.playStart();
        start && m_cells.contains(*start)) {
        // A level with no start of its own is played from an open cell, whose flag is faint.
        m_painter.setOpacity(chosen ? 1 : 0.4);
        badge(rectOf(*start), m_view.isWall(*start) ? "warning" : "start",
              m_view.isWall(*start) ? errorColor : startColor);
        m_painter.setOpacity(1);
    }
}

void Overlays::shade(const QRegion& cells, const QColor& color)
{
    for (const QRect& rect : cells& m_cells)
        m_projection.fill(m_painter, rect, color);
}

void Overlays::outline(const QRegion& cells, const QColor& color, Qt::PenStyle style, int width)
{
    const QRegion seen = cells & m_seen.adjusted(-2, -2, 2, 2);
    const Lattice& lattice = m_projection.lattice;
    QList<QLineF> lines;
    if (lattice.isSquare()) {
        for (const QLine& edge : edgesOf(seen))
            lines << QLine(m_projection.cornerOf(edge.p1()), m_projection.cornerOf(edge.p2()));
    } else if (m_projection.showsOutlines()) {
        for (const QTransform toScreen = m_projection.fromLevel(); const QLineF& edge : lattice.edgesOf(seen))
            lines << toScreen.map(edge);
    } else {
        for (const QTransform toScreen = lattice.fromColumnsAndRows() * m_projection.fromLevel();
             const QLine& edge : edgesOf(seen))
            lines << toScreen.map(QLineF(edge));
    }
    stroke(lines, color, style, width);
}

void Overlays::stroke(const QList<QLineF>& lines, const QColor& color, Qt::PenStyle style, int width)
{
    m_painter.setRenderHint(QPainter::Antialiasing, !m_projection.lattice.isSquare());
    const double blurred = m_projection.lattice.isSquare() ? 0 : 0.6 * m_ratio; // A smoothed line looks thinner.
    for (const QPen& pen :
         {QPen(QColor(0, 0, 0, 170), pixels(width + 2)), QPen(color, pixels(width) + blurred, style)}) {
        m_painter.setPen(pen);
        m_painter.drawLines(lines);
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void Overlays::path(const QPolygon& positions, const QColor& color)
{
    paintTrail(m_painter, m_projection, positions, color, pixels(2));
}

void Overlays::badge(const QRect& cells, const QString& iconName, const QColor& color, const QString& text)
{
    const QRect box = m_projection.pixelsOf(cells);
    outline(cells, color);
    if (const int side = std::min({pixels(15), box.width(), box.height()}); side >= pixels(10)) {
        QRect corner(box.topLeft() + QPoint(1, 1), QSize(side, side));
        if (!m_projection.lattice.isSquare()) // The corner of its box lies in another cell.
            corner.moveCenter(box.center());
        m_painter.fillRect(corner, color.darker(260));
        icon(iconName, Qt::white).paint(&m_painter, corner);
    }
    if (!text.isEmpty() && m_projection.cell.width() >= 10 * m_ratio)
        paintCaption(m_painter, text, box, color);
}

void Overlays::pin(Cell cell, const QString& text)
{
    const QPoint tip = m_projection.pixelsOf(rectOf(cell)).center();
    const QRect box(tip - QPoint(pixels(13), pixels(24)), QSize(pixels(26), pixels(26)));
    for (const QPoint rim : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)})
        icon("pin", Qt::black).paint(&m_painter, box.translated(rim * pixels(1.5)));
    icon("pin", noteColor).paint(&m_painter, box);
    paintCaption(m_painter, text, box, noteColor, 180);
}

void paintCaption(QPainter& painter, const QString& text, const QRect& box, const QColor& color, int widest)
{
    const auto pixels = [&](int logical) { return qRound(logical * painter.device()->devicePixelRatio()); };
    QFont font = painter.font();
    font.setPixelSize(pixels(11));
    painter.setFont(font);
    const QString shown = QFontMetrics(font).elidedText(text, Qt::ElideRight, pixels(widest));
    QRect label(0, 0, QFontMetrics(font).horizontalAdvance(shown) + pixels(8), pixels(15));
    label.moveCenter(box.center());
    label.moveBottom(box.top() - pixels(3));
    // The caption of what is in view stays in view.
    if (const QRect view = boundsOf(QSize(pixels(painter.device()->width()), pixels(painter.device()->height())));
        view.contains(box.center()))
        label.moveLeft(std::max(0, std::min(label.left(), view.width() - label.width())));
    painter.fillRect(label, QColor(20, 22, 28, 215));
    painter.setPen(color);
    painter.drawText(label, Qt::AlignCenter, shown);
}

} // namespace tilestride
