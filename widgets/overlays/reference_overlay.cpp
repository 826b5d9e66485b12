#include "widgets/overlays/reference_overlay.h"

#include "core/edits/object_edits.h"
#include "widgets/controls/theme.h"
#include "widgets/overlays/overlays.h"

namespace tilestride {

namespace {

/// It ends a little short of both ends, so that it covers neither object.
void paintArrow(QPainter& painter, QLineF line, const QColor& color, double ratio)
{
    const double gap = std::min(7 * ratio, line.length() / 4);
    if (line.length() < 1)
        return;
    line = {line.pointAt(gap / line.length()), line.pointAt(1 - gap / line.length())};
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    for (const int side : {150, -150}) {
        path.moveTo(line.p2());
        path.lineTo(line.p2() + QLineF::fromPolar(9 * ratio, line.angle() + side).p2());
    }
    painter.strokePath(path, QPen(QColor(0, 0, 0, 150), 3.5 * ratio, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(path, QPen(color, 1.6 * ratio, Qt::SolidLine, Qt::RoundCap));
}

/// A list of points is a path.
void paintWaysToPoints(QPainter& painter, const QTransform& toScreen, const Lattice& lattice, const MapObject& object,
                       QPoint offset, const QColor& color)
{
    for (const Property& property : object.properties) {
        if (property.type != PropertyType::Point)
            continue;
        QPointF from = toScreen.map(object.centre() + offset);
        for (const QJsonValue item : itemsOf(property.value))
            if (const std::optional<QPointF> point = pointIn(item.toString())) {
                const QPointF to = toScreen.map(QPointF(lattice.centreOf(point->toPoint())) + offset);
                paintArrow(painter, {std::exchange(from, to), to}, color, painter.device()->devicePixelRatio());
            }
    }
}

} // namespace

void paintReferences(QPainter& painter, const Projection& projection, const QRect& clip, const LevelView& view,
                     const ObjectFinder& finder, const QList<ObjectId>& selected, const QSet<LayerId>& hidden)
{
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toScreen = projection.fromLevel();
    const QSet<ObjectId> chosen(selected.begin(), selected.end());
    const auto placeOf = [&](ObjectId id) -> std::optional<QPointF> {
        for (const Layer& layer : view.allLayers())
            if (const MapObject* object = layer.objects() ? layer.objects()->objects.find(id) : nullptr)
                return toScreen.map(object->centre() + layer.offset);
        return std::nullopt;
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Layer& layer : view.allLayers()) {
        if (!layer.objects() || !layer.visible || hidden.contains(layer.id))
            continue;
        for (const MapObject* each : finder.pointing(layer.id)) {
            const MapObject& object = *each;
            paintWaysToPoints(painter, toScreen, view.level().lattice(), object, layer.offset,
                              chosen.contains(object.id) ? QColor(Qt::white) : arrivalColor);
            double stubAngle = 35;
            for (const Reference target : referencesIn(object.properties, view.level().id)) {
                const QPointF from = toScreen.map(object.centre() + layer.offset);
                const Level* level = view.project().levels.find(target.level);
                const std::optional<QPointF> to =
                    target.level == view.level().id ? placeOf(target.object) : std::nullopt;
                const QLineF line(from, to.value_or(from + QLineF::fromPolar(44 * ratio, stubAngle).p2()));
                stubAngle += to ? 0 : 50;
                if (!QRectF(line.p1(), line.p2()).normalized().adjusted(-80, -80, 80, 80).intersects(clip))
                    continue;
                const bool isGone = !to && (!level || !findObject(*level, target.object).object);
                const QColor color = isGone                       ? errorColor
                                     : chosen.contains(object.id) ? QColor(Qt::white)
                                                                  : arrivalColor;
                paintArrow(painter, line, color, ratio);
                if (!to)
                    paintCaption(painter, isGone ? Tr::tr("Gone") : level->name,
                                 QRect(line.p2().toPoint(), QSize(1, 1)), color);
            }
        }
    }
    painter.restore();
}

} // namespace tilestride
