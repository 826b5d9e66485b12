#include "core/formats/tiled/collision_shapes.h"

#include <QJsonObject>
#include <QPainterPath>

#include <numeric>

namespace tilestride::tiled {
namespace {

constexpr QRectF wholeCell(0, 0, 1, 1);
/// Shapes are drawn by hand, and are often this far from the side that was meant.
constexpr double handSlip = 1.0 / 32;

double snapped(double share)
{
    constexpr double fineness = 4096;
    return share < handSlip ? 0 : share > 1 - handSlip ? 1 : std::round(share * fineness) / fineness;
}

QRectF snapped(const QRectF& box)
{
    return {QPointF(snapped(box.left()), snapped(box.top())), QPointF(snapped(box.right()), snapped(box.bottom()))};
}

QPolygonF outlineOf(const QJsonObject& object)
{
    const QRectF box(0, 0, object["width"].toDouble(), object["height"].toDouble());
    QPolygonF outline;
    for (const auto& point : object[object.contains("polygon") ? "polygon" : "polyline"].toArray())
        outline << QPointF(point.toObject()["x"].toDouble(), point.toObject()["y"].toDouble());
    if (object["ellipse"].toBool()) {
        QPainterPath ellipse;
        ellipse.addEllipse(box);
        outline = ellipse.toFillPolygon();
    }
    return QTransform::fromTranslate(object["x"].toDouble(), object["y"].toDouble())
        .rotate(object["rotation"].toDouble())
        .map(outline.isEmpty() ? QPolygonF(box) : outline);
}

bool isBox(const QPolygonF& outline)
{
    const QRectF box = outline.boundingRect();
    const auto hasCorner = [&](QPointF corner) { return outline.contains(corner); };
    return std::ranges::all_of(QPolygonF(box), hasCorner) &&
           std::ranges::all_of(outline, [&](QPointF point) { return QPolygonF(box).contains(point); });
}

/// For a shape with all of its corners on the cell's two sides, and its foot on the cell's bottom.
std::optional<Slope> slopeOf(const QPolygonF& outline)
{
    std::array<double, 2> heights{};
    std::array<bool, 2> hasFoot{};
    for (const QPointF point : outline) {
        if ((snapped(point.x()) != 0 && snapped(point.x()) != 1) ||
            !wholeCell.adjusted(-handSlip, -handSlip, handSlip, handSlip).contains(point))
            return std::nullopt;
        const int side = point.x() < 0.5 ? 0 : 1;
        heights.at(side) = std::max(heights.at(side), 1 - snapped(point.y()));
        hasFoot.at(side) |= snapped(point.y()) == 1;
    }
    return hasFoot[0] && hasFoot[1] && heights[0] != heights[1] ? std::optional(Slope{heights[0], heights[1]})
                                                                : std::nullopt;
}

QList<QRectF> stripsOf(const QPolygonF& outline)
{
    constexpr int count = 8;
    QList<QRectF> strips;
    for (int strip = 0; strip < count; ++strip) {
        const QRectF box =
            snapped(outline.intersected(QRectF(double(strip) / count, 0, 1.0 / count, 1)).boundingRect());
        if (!strips.isEmpty() && strips.back().top() == box.top() && strips.back().bottom() == box.bottom())
            strips.back() |= box;
        else if (!box.isEmpty())
            strips << box;
    }
    return strips;
}

} // namespace

QList<QRectF> boxesOf(const Mechanics& mechanics)
{
    if (!mechanics.slope)
        return mechanics.collision;
    const auto [left, right] = *mechanics.slope;
    return mechanics.collision + stripsOf(QPolygonF({{0, 1}, {0, 1 - left}, {1, 1 - right}, {1, 1}}));
}

CollisionShape collisionShapeOf(const QJsonArray& objects, const QTransform& toCell)
{
    CollisionShape shape;
    Mechanics& found = shape.mechanics;
    for (const auto& object : objects) {
        const QPolygonF outline = toCell.map(outlineOf(object.toObject()));
        const QRectF bounds = outline.boundingRect();
        shape.isRounded |= !wholeCell.adjusted(-handSlip, -handSlip, handSlip, handSlip).contains(bounds);
        if (const std::optional<Slope> slope = slopeOf(outline); slope && !found.slope) {
            found.slope = slope;
        } else if (!isBox(outline)) {
            found.collision << stripsOf(outline);
            shape.isRounded = true;
        } else if (!snapped(bounds).isEmpty()) {
            found.collision << snapped(bounds);
        }
    }
    if (found.collision.size() > Mechanics::mostBoxes) {
        found.collision = {std::reduce(found.collision.begin(), found.collision.end(), QRectF(), std::bit_or())};
        shape.isRounded = true;
    }
    if (found.collision.contains(wholeCell))
        found = {};
    return shape;
}

} // namespace tilestride::tiled
