#include "widgets/overlays/object_overlay.h"
#include "core/images/images.h"
#include "core/tools/object_handles.h"
#include "core/tools/point_handles.h"
#include "widgets/controls/theme.h"
#include <QFont>
#include <QPen>
#include <QSet>
#include <Qt>
#include <numeric>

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

class OutlinePainter {
public:
    OutlinePainter(QPainter& painter, const Projection& projection, const Project& project, double ratio)
        : m_painter(painter), m_types(project.objectTypes), m_ratio(ratio),
          m_showsNames(projection.cell.width() >= 10 * ratio)
    {
        m_painter.save();
        QFont font = painter.font();
        font.setPixelSize(qRound(11 * ratio));
        m_painter.setFont(font);
    }
    ~OutlinePainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(OutlinePainter)

    /// One of a crowd is drawn more plainly, since a smooth line takes twenty times as long.
    void paint(const MapObject& object, const QTransform& toScreen, QRgb ofLayer, bool isChosen, bool isOfCrowd)
    {
        const ObjectType* type = typeNamed(m_types, object.type);
        const QColor color = isChosen ? QColor(Qt::white) : QColor(type ? type->color : ofLayer);
        const bool showsItself = object.sprite || (object.text && !object.text->words.trimmed().isEmpty());
        const QTransform toObject = object.toLevel() * toScreen;
        QRectF bounds = toObject.mapRect(object.box());
        const bool isDot =
            std::max(bounds.width(), bounds.height()) < 4 * m_ratio && !(object.box().isNull() && m_showsNames);
        m_painter.setRenderHint(QPainter::Antialiasing, !isOfCrowd);
        const bool isOutlined = isChosen || !showsItself;
        if (isOutlined && isOfCrowd && isDot)
            m_painter.fillRect(
                QRect(bounds.topLeft().toPoint(), bounds.size().toSize().expandedTo(QSize(2, 2) * m_ratio)), color);
        else if (isOutlined && isOfCrowd && object.shape == ObjectShape::Rectangle && !toObject.isRotating())
            paintBox(bounds.toRect(), color);
        else if (isOutlined)
            bounds = paintShape(object, toScreen, color, isChosen, showsItself);
        if (const QString name = m_showsNames ? labelOfObject(object) : QString(); !name.isEmpty())
            paintName(m_painter, name, bounds, color, m_ratio);
    }

private:
    static QColor faint(QColor color)
    {
        color.setAlpha(45);
        return color;
    }

    void paintBox(const QRect& box, const QColor& color)
    {
        const int width = qRound(m_ratio);
        m_painter.fillRect(box, faint(color));
        for (const auto& [frame, ink] :
             {std::pair(box.adjusted(-width, -width, width, width), QColor(0, 0, 0, 170)), std::pair(box, color)}) {
            m_painter.fillRect(frame.left(), frame.top(), frame.width(), width, ink);
            m_painter.fillRect(frame.left(), frame.bottom() + 1 - width, frame.width(), width, ink);
            m_painter.fillRect(frame.left(), frame.top(), width, frame.height(), ink);
            m_painter.fillRect(frame.right() + 1 - width, frame.top(), width, frame.height(), ink);
        }
    }

    QRectF paintShape(const MapObject& object, const QTransform& toScreen, const QColor& color, bool isChosen,
                      bool showsItself)
    {
        QPainterPath path = toScreen.map(object.outline());
        if (object.box().isNull())
            path.addEllipse(toScreen.map(object.centre()), 5 * m_ratio, 5 * m_ratio);
        m_painter.strokePath(path, QPen(QColor(0, 0, 0, 170), 3.5 * m_ratio));
        m_painter.strokePath(path, QPen(color, 1.5 * m_ratio, isChosen ? Qt::DashLine : Qt::SolidLine));
        if (!showsItself && object.shape != ObjectShape::Polyline)
            m_painter.fillPath(path, faint(color));
        return path.boundingRect();
    }

    QPainter& m_painter;
    const ObjectTypes& m_types;
    double m_ratio;
    bool m_showsNames;
};

} // namespace

void ObjectOverlay::paint(QPainter& painter, const Projection& projection, const QRect& clip, const LevelView& view,
                          const ObjectFinder& finder, const Choice& choice)
{
    constexpr std::size_t crowd = 300;
    const double ratio = painter.device()->devicePixelRatio();
    std::vector<Seen> chosen;
    std::vector<Seen> others;
    for (const Layer& layer : view.allLayers()) {
        if (!layer.objects() || !layer.visible || choice.hidden.contains(layer.id))
            continue;
        QSet<const MapObject*> selected;
        for (const ObjectId id : choice.selected)
            selected.insert(layer.objects()->objects.find(id));
        const Seen none{projection.fromLevel().translate(layer.offset.x(), layer.offset.y()),
                        layer.objects()->color.value_or(ObjectType().color)};
        chosen.push_back(none);
        others.push_back(none);
        for (const MapObject* object :
             finder.over(layer.id, none.toScreen.inverted().mapRect(QRectF(clip).adjusted(-80, -80, 80, 80))))
            (selected.contains(object) ? chosen : others).back().objects.push_back(object);
    }
    const auto countOf = [](const std::vector<Seen>& layers) {
        return std::transform_reduce(layers.begin(), layers.end(), std::size_t{0}, std::plus(),
                                     [](const Seen& each) { return each.objects.size(); });
    };
    if (countOf(others) > crowd)
        paintCrowd(painter, projection, clip, view.project(), std::exchange(others, {}));
    else
        *this = {};
    OutlinePainter outlines(painter, projection, view.project(), ratio);
    for (const Seen& layer : others)
        for (const MapObject* object : layer.objects)
            if (object->visible)
                outlines.paint(*object, layer.toScreen, layer.color, false, false);
    const bool areMany = countOf(chosen) > crowd;
    for (const Seen& layer : chosen) {
        for (const MapObject* object : layer.objects) {
            outlines.paint(*object, layer.toScreen, layer.color, true, areMany);
            if (choice.withHandles && choice.selected.size() == 1)
                paintHandles(painter, view, *object, layer.toScreen, ratio);
        }
    }
}

void ObjectOverlay::paintCrowd(QPainter& painter, const Projection& projection, const QRect& clip,
                               const Project& project, std::vector<Seen> crowd)
{
    if (crowd != m_crowd || clip != m_clip || project.objectTypes != m_project.objectTypes) {
        if (m_picture.size() != clip.size())
            m_picture = allocated(QImage(clip.size(), QImage::Format_ARGB32_Premultiplied));
        m_picture.fill(0);
        QPainter onPicture(&m_picture);
        onPicture.setFont(painter.font());
        onPicture.translate(-clip.topLeft());
        OutlinePainter outlines(onPicture, projection, project, painter.device()->devicePixelRatio());
        for (const Seen& layer : crowd)
            for (const MapObject* object : layer.objects)
                if (object->visible)
                    outlines.paint(*object, layer.toScreen, layer.color, false, true);
        m_crowd = std::move(crowd);
        m_clip = clip;
        m_project = project;
    }
    painter.drawImage(clip.topLeft(), m_picture);
}

} // namespace tilestride
