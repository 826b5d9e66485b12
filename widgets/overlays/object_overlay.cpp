#include "widgets/overlays/object_overlay.h"
#include "core/tools/object_handles.h"
#include "core/tools/point_handles.h"
#include "widgets/controls/theme.h"
#include <QFont>
#include <QPen>
#include <QSet>
#include <Qt>

namespace tilestride {
namespace {

void paintHandles(QPainter& painter, const LevelView& view, const MapObject& object, const QTransform& toScreen,
                  double ratio)
{
    const double side = 3.5 * ratio;
    const double reach = handleReach * ratio / toScreen.m11();
    painter.setPen(QPen(Qt::black, ratio));
    for (const Handle& handle : handlesOf(object, reach)) {
        const QPointF at = toScreen.map(handle.at);
        painter.setBrush(handle.kind == Handle::Rotation   ? startColor
                         : handle.kind == Handle::Midpoint ? accentColor
                                                           : QColor(Qt::white));
        if (handle.kind == Handle::Corner)
            painter.drawRect(QRectF(at - QPointF(side, side), QSizeF(2, 2) * side));
        else
            painter.drawEllipse(at, handle.kind == Handle::Midpoint ? side * 0.8 : side * 1.2,
                                handle.kind == Handle::Midpoint ? side * 0.8 : side * 1.2);
    }
    for (const PointHandle& handle :
         pointHandlesOf(object, view.project().objectTypes, view.level().lattice(), reach)) {
        painter.setBrush(handle.isNew ? accentColor : QColor(Qt::white));
        painter.drawEllipse(toScreen.map(handle.at), side * 1.2, side * 1.2);
    }
    painter.setBrush(Qt::NoBrush);
}

/// Its name, or else its type with the first choice that it has made.
QString labelOfObject(const MapObject& object)
{
    if (!object.name.isEmpty() || object.type.isEmpty())
        return object.name;
    const auto choice = std::ranges::find_if(object.properties, [](const Property& property) {
        return property.type == PropertyType::Choice && !property.value.toString().isEmpty();
    });
    return choice == object.properties.end() ? object.type : object.type + ": " + choice->value.toString();
}

void paintName(QPainter& painter, const QString& name, const QRectF& bounds, const QColor& color, double ratio)
{
    const QString shown = painter.fontMetrics().elidedText(name.simplified(), Qt::ElideRight, qRound(140 * ratio));
    QRectF label(0, 0, painter.fontMetrics().horizontalAdvance(shown) + 8 * ratio, 15 * ratio);
    label.moveCenter(bounds.center());
    label.moveTop(bounds.bottom() + 5 * ratio);
    painter.fillRect(label, QColor(20, 22, 28, 215));
    painter.setPen(color.lightness() < 90 ? QColor::fromHsl(color.hslHue(), color.hslSaturation(), 150) : color);
    painter.drawText(label, Qt::AlignCenter, shown);
}

} // namespace

void paintObjectOutlines(QPainter& painter, const Projection& projection, const QRect& clip, const LevelView& view,
                         const QList<ObjectId>& selected, bool withHandles, const QSet<LayerId>& hidden)
{
    const double ratio = painter.device()->devicePixelRatio();

    const QSet<ObjectId> chosen(selected.begin(), selected.end());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(qRound(11 * ratio));
    painter.setFont(font);
    for (const Layer& layer : view.allLayers()) {
        if (!layer.objects() || !layer.visible || hidden.contains(layer.id))
            continue;
        const QTransform toScreen = projection.fromLevel().translate(layer.offset.x(), layer.offset.y());
        for (const MapObject& object : layer.objects()->objects) {
            const bool isChosen = chosen.contains(object.id);
            const QRectF bounds = (object.toLevel() * toScreen).mapRect(object.box());
            if ((!object.visible && !isChosen) || !bounds.adjusted(-80, -80, 80, 80).intersects(clip))
                continue;
            const ObjectType* type = typeNamed(view.project().objectTypes, object.type);
            QColor color = isChosen ? QColor(Qt::white)
                                    : QColor(type ? type->color : layer.objects()->color.value_or(ObjectType().color));
            QPainterPath path = toScreen.map(object.outline());
            if (object.box().isNull())
                path.addEllipse(bounds.center(), 5 * ratio, 5 * ratio);
            const bool showsItself = object.sprite || (object.text && !object.text->words.trimmed().isEmpty());
            if (!showsItself || isChosen) {
                painter.strokePath(path, QPen(QColor(0, 0, 0, 170), 3.5 * ratio));
                painter.strokePath(path, QPen(color, 1.5 * ratio, isChosen ? Qt::DashLine : Qt::SolidLine));
            }
            if (const QString name = labelOfObject(object); !name.isEmpty() && projection.cell.width() >= 10 * ratio)
                paintName(painter, name, path.boundingRect(), color, ratio);
            color.setAlpha(45);
            if (!showsItself && object.shape != ObjectShape::Polyline)
                painter.fillPath(path, color);
            if (isChosen && withHandles && selected.size() == 1)
                paintHandles(painter, view, object, toScreen, ratio);
        }
    }
    painter.restore();
}

} // namespace tilestride
