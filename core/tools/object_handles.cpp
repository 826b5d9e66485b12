#include "core/tools/object_handles.h"
#include <QPainterPathStroker>

namespace tilestride {
namespace {

std::array<QPointF, 4> cornersOf(const QRectF& box)
{
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

bool hasVertices(const MapObject& object)
{
    return object.shape == ObjectShape::Polygon || object.shape == ObjectShape::Polyline;
}

MapObject withBox(MapObject object, const QRectF& box)
{
    if (!hasVertices(object)) {
        object.position = object.toLevel().map(
            box.topLeft() + QPointF(object.anchor.x() * box.width(), object.anchor.y() * box.height()));
        object.size = box.size();
        return object;
    }
    const QRectF before = object.box();
    const auto ratio = [](double now, double was) { return was > 0 ? now / was : 1; };
    object.points = QTransform::fromTranslate(box.left(), box.top())
                        .scale(ratio(box.width(), before.width()), ratio(box.height(), before.height()))
                        .translate(-before.left(), -before.top())
                        .map(object.points);
    return object;
}

} // namespace

std::vector<Handle> handlesOf(const MapObject& object, double reach)
{
    std::vector<Handle> handles;
    if (object.shape == ObjectShape::Point)
        return handles;
    const QTransform toLevel = object.toLevel();
    const int vertices = hasVertices(object) ? static_cast<int>(object.points.size()) : 0;
    for (int vertex = 0; vertex < vertices; ++vertex)
        handles.push_back({Handle::Vertex, vertex, toLevel.map(object.points[vertex])});
    for (int vertex = 0; vertex < vertices - (object.shape == ObjectShape::Polyline || vertices < 3 ? 1 : 0); ++vertex)
        handles.push_back({Handle::Midpoint, vertex,
                           toLevel.map((object.points[vertex] + object.points[(vertex + 1) % vertices]) / 2)});
    // The box's handles stand clear of the vertices, and of each other on a small object.
    const double gap =
        vertices > 0 ? 2 * reach : std::max(0.0, 1.5 * reach - std::min(object.size.width(), object.size.height()) / 2);
    const QRectF box = object.box().adjusted(-gap, -gap, gap, gap);
    for (int corner = 0; corner < 4; ++corner)
        handles.push_back({Handle::Corner, corner, toLevel.map(cornersOf(box).at(corner))});
    handles.push_back({Handle::Rotation, 0, toLevel.map(QPointF(box.center().x(), box.top() - 3 * reach))});
    return handles;
}

MapObject withHandleAt(MapObject object, const Handle& handle, QPointF to, double angleStep)
{
    const QPointF own = object.toLevel().inverted().map(to);
    switch (handle.kind) {
    case Handle::Vertex:
        object.points[handle.index] = own;
        break;
    case Handle::Midpoint:
        object.points.insert(handle.index + 1, own);
        break;
    case Handle::Corner: {
        QRectF box = QRectF(cornersOf(object.box()).at((handle.index + 2) % 4), own).normalized();
        box.setSize(box.size().expandedTo({1, 1}));
        return withBox(object, box);
    }
    case Handle::Rotation: {
        const QPointF centre = object.centre();
        object.rotation = std::remainder(std::round((90 - QLineF(centre, to).angle()) / angleStep) * angleStep, 360);
        object.position += centre - object.centre();
        break;
    }
    }
    return object;
}

ObjectId objectAt(const Level& level, QPointF pixel, double reach)
{
    ObjectId found;
    for (const Layer& layer : effectiveLayers(level.layers)) {
        if (!layer.objects() || !layer.visible || layer.locked)
            continue;
        const QPointF at = pixel - layer.offset;
        // Within a layer the smallest wins, so that a large area does not hide what stands in it.
        double least = std::numeric_limits<double>::max();
        for (const MapObject& object : layer.objects()->objects) {
            const QRectF box = object.box();
            if (!object.visible || !object.toLevel().mapRect(box).adjusted(-reach, -reach, reach, reach).contains(at))
                continue;
            QPainterPathStroker rim;
            rim.setWidth(2 * reach);
            const QPainterPath outline = object.outline();
            const bool inside = object.shape != ObjectShape::Polyline && outline.contains(at);
            if (const double area = box.width() * box.height();
                area <= least && (box.isNull() || inside || rim.createStroke(outline).contains(at))) {
                least = area;
                found = object.id;
            }
        }
    }
    return found;
}

} // namespace tilestride
