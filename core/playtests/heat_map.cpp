#include "core/playtests/heat_map.h"

namespace tilestride {
namespace {

/// A number in strokes, since a command has no fonts.
void paintCount(QPainter& painter, const QRectF& disc, int count)
{
    // Of each digit, the corners of a box two high that its stroke passes. They are numbered in reading order.
    constexpr std::array<std::string_view, 10> strokes{"01540",  "15",     "013245", "0132354", "02315",
                                                       "102354", "104532", "015",    "0154023", "320154"};
    const QString digits = QString::number(count);
    const double width = disc.width() / (2.0 + 1.4 * static_cast<double>(digits.size()));
    QPointF corner = disc.center() - QPointF(width * (1.6 * static_cast<double>(digits.size()) - 0.6) / 2, width * 0.9);
    painter.setPen(QPen(Qt::white, std::max(1.0, width / 3), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QChar digit : digits) {
        QPolygonF stroke;
        for (const char number : strokes.at(digit.digitValue())) {
            const auto [row, column] = std::div(number - '0', 2);
            stroke << corner + QPointF(digit == u'1' ? 0.5 : column, row * 0.9) * width;
        }
        painter.drawPolyline(stroke);
        corner.rx() += width * 1.6;
    }
}

} // namespace

HeatMap::HeatMap(const Project& project, const std::vector<ReplayTest>& tests)
{
    QHash<QString, const Level*> levels;
    for (const ReplayTest& test : tests) {
        for (const Waypoint& waypoint : test.walked) {
            if (!levels.contains(waypoint.level))
                levels[waypoint.level] = levelNamed(project, waypoint.level);
            const Level* level = levels[waypoint.level];
            if (!level)
                continue;
            const Cell inside(std::clamp(waypoint.cell.x(), 0, level->size.width() - 1),
                              std::clamp(waypoint.cell.y(), 0, level->size.height() - 1));
            Counts& counts = m_levels[level->id][inside];
            counts.visits += inside == waypoint.cell ? 1 : 0;
            counts.deaths += waypoint.dies ? 1 : 0;
            m_mostVisits = std::max(m_mostVisits, counts.visits);
        }
    }
}

void HeatMap::paint(QPainter& painter, const Projection& projection, LevelId level, const QRect& cells) const
{
    const QHash<Cell, Counts> counted = m_levels.value(level);
    std::vector<Cell> deadly;
    for (const auto& [cell, counts] : counted.asKeyValueRange()) {
        if (!cells.contains(cell))
            continue;
        const auto heat =
            static_cast<float>(std::log(std::max(1, counts.visits)) / std::log(std::max(2, m_mostVisits)));
        if (counts.visits > 0)
            projection.fill(painter, rectOf(cell), QColor::fromHsvF(0.6F - 0.47F * heat, 0.85F, 1, 0.5F + 0.2F * heat));
        if (counts.deaths > 0)
            deadly.push_back(cell);
    }
    std::ranges::sort(deadly, readsBefore);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(QColor(0xd8, 0x20, 0x2c));
    for (const Cell cell : deadly) {
        const double side = std::max(7.0, std::min(projection.cell.width(), projection.cell.height()) * 0.9);
        QRectF disc(0, 0, side, side);
        disc.moveCenter(QRectF(projection.pixelsOf(rectOf(cell))).center());
        painter.setPen(QPen(Qt::white, std::max(1.0, side / 16)));
        painter.drawEllipse(disc);
        if (side >= 12)
            paintCount(painter, disc, counted[cell].deaths);
    }
    painter.restore();
}

} // namespace tilestride
