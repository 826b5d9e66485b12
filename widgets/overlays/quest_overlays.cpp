#include "widgets/overlays/quest_overlays.h"

#include "widgets/controls/theme.h"

namespace tilestride {

QColor colorOfPart(int part)
{
    constexpr int goldenAngle = 137;
    return QColor::fromHsv((130 + part * goldenAngle) % 360, 190, 255);
}

void shadeProgression(Overlays& overlays, LevelId level, const ProgressionReport& report, int lastOpen)
{
    QRegion dark(overlays.cells());
    for (int part = 0; part < std::ssize(report.parts) && (lastOpen < 0 || part <= lastOpen); ++part) {
        const QRegion cells = report.parts[part].cells.value(level);
        QColor color = colorOfPart(part);
        color.setAlpha(part == lastOpen ? 150 : 105);
        overlays.shade(cells, color);
        dark -= cells;
    }
    overlays.shade(dark, QColor(0, 0, 0, 130));
}

void paintItemLinks(QPainter& painter, const Project& project, const ItemLinks& links,
                    const std::function<std::optional<Projection>(const Level&)>& projectionOf)
{
    const ItemMark* origin = links.origin();
    const std::optional<Projection> home = origin ? projectionOf(project.levels[origin->level]) : std::nullopt;
    if (!home)
        return;
    const double ratio = painter.device()->devicePixelRatio();
    const QRectF box = home->pixelsOf(origin->cells);
    QStringList elsewhere;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const ItemMark& mark : links.marks()) {
        const Level* level = project.levels.find(mark.level);
        const std::optional<Projection> there = level ? projectionOf(*level) : std::nullopt;
        if (level && !there)
            elsewhere << level->name;
        if (!there)
            continue;
        const QRectF other = there->pixelsOf(mark.cells);
        const QColor color = &mark == origin ? QColor(Qt::white) : mark.provides ? startColor : doorColor;
        // Those of its own kind matter less than its counterparts.
        const Qt::PenStyle style = mark.provides == origin->provides ? Qt::DotLine : Qt::SolidLine;
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 130), 3.5 * ratio), QPen(color, 1.5 * ratio, style)}) {
            painter.setPen(pen);
            painter.drawLine(box.center(), other.center());
            painter.drawRoundedRect(other, 3 * ratio, 3 * ratio);
        }
    }
    painter.restore();
    elsewhere.removeDuplicates();
    if (!elsewhere.isEmpty())
        paintCaption(painter, fmt(Tr::tr("Also in %1"), elsewhere.join(", ")), box.toRect(), startColor, 260);
}

} // namespace tilestride
