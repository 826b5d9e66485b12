#include "core/resolve/object_marks.h"
#include <QPainterPathStroker>
#include <Qt>

namespace tilestride {
namespace {

QTransform toCellsOf(const Layer& layer, const Lattice& lattice)
{
    return lattice.fromAxial().inverted().translate(layer.offset.x(), layer.offset.y());
}

/// In the level's pixels.
QPainterPath solidPartsOf(const MapObject& object)
{
    const QRectF box = object.box();
    QTransform toBox = QTransform::fromTranslate(box.center().x(), box.center().y());
    toBox.scale(object.flips & FlipHorizontal ? -box.width() : box.width(),
                object.flips & FlipVertical ? -box.height() : box.height());
    QPainterPath parts;
    parts.setFillRule(Qt::WindingFill);
    for (const QRectF& part : object.solidParts)
        parts.addRect(toBox.mapRect(part.translated(-0.5, -0.5)));
    return object.toLevel().map(parts);
}

} // namespace

std::optional<ObjectMark> markOf(const MapObject& object, const Layer& layer, const ObjectTypes& types,
                                 const Lattice& lattice)
{
    const Role role = roleOf(object, types);
    const Mechanics mechanics = mechanicsOf(object, types);
    const ObjectType* type = typeNamed(types, object.type);
    const Passage ofDuty = type ? passageOf(type->duty) : Passage::Unset;
    if ((role == Role::None && !layer.solid && mechanics.isEmpty() && ofDuty == Passage::Unset) || mechanics.moves > 0)
        return std::nullopt;
    const QTransform toCells = toCellsOf(layer, lattice);
    const QPointF centre = toCells.map(object.centre());
    const bool solid =
        !mechanics.block && (mechanics.solid || !mechanics.collision.isEmpty() || (layer.solid && role == Role::None));
    ObjectMark mark{object.id, role, solid, object.cell(lattice, layer.offset)};
    mark.tiling = lattice.tiling();
    mark.mechanics = mechanics;
    mark.ofDuty = ofDuty;
    const bool standsUp =
        !lattice.isSquare() && object.shape == ObjectShape::Sprite; // It takes only the cell at its foot.
    if (!mechanics.block && !standsUp &&
        (role == Role::None || role == Role::Goal || role == Role::Patrol || role == Role::Checkpoint))
        mark.shape = toCells.map(object.outline());
    if (object.shape == ObjectShape::Polyline) {
        QPainterPathStroker oneCellWide;
        oneCellWide.setCapStyle(Qt::RoundCap);
        mark.shape = oneCellWide.createStroke(mark.shape);
    }
    if (solid && role == Role::None && !standsUp && !object.solidParts.isEmpty()) {
        mark.shape = toCells.map(solidPartsOf(object));
        mark.centre = lattice.cellAt(solidPartsOf(object).boundingRect().center() + layer.offset);
    }
    mark.cells = rectOf(mark.centre);
    if (!mark.shape.isEmpty())
        mark.cells |= lattice.tiling().shiftsLines()
                          ? lattice.cellsOver(lattice.fromAxial().map(mark.shape).boundingRect())
                          : mark.shape.boundingRect().toAlignedRect();
    // The middle of a bent shape's box may lie outside the shape.
    if (!object.points.isEmpty() && !mark.shape.isEmpty()) {
        const QPointF corner = object.toLevel().map(object.points.first()) + layer.offset;
        mark.centre = mark.shape.contains(centre) ? mark.centre : lattice.cellAt(corner);
    }
    return mark;
}

std::vector<ObjectMark> objectMarksOf(const Layers& layers, const ObjectTypes& types, const Lattice& lattice)
{
    std::vector<ObjectMark> marks;
    for (const Layer& layer : layers)
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            if (std::optional<ObjectMark> mark = markOf(object, layer, types, lattice))
                marks.push_back(std::move(*mark));
    return marks;
}

std::vector<PlatformPath> platformPathsOf(const Layers& layers, const ObjectTypes& types, QSize tileSize)
{
    std::vector<PlatformPath> paths;
    const bool typesMove =
        std::ranges::any_of(types, [](const ObjectType& type) { return type.model.mechanics.moves > 0; });
    for (const Layer& layer : layers) {
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>()) {
            if (!typesMove && object.mechanics.moves <= 0)
                continue;
            const Mechanics mechanics = mechanicsOf(object, types);
            if (mechanics.moves <= 0)
                continue;
            QPolygonF round = object.toLevel().map(object.points);
            if (object.shape == ObjectShape::Polyline)
                for (qsizetype point = round.size() - 2; point >= 0; --point)
                    round << round.at(point);
            else
                round = object.outline().toFillPolygon();
            if (round.isEmpty())
                round << object.centre();
            paths.push_back({object.id, toCellsOf(layer, {{}, tileSize, {}}).map(round), mechanics.moves,
                             mechanics.span > 0 ? mechanics.span : Mechanics::usualSpan});
        }
    }
    return paths;
}

} // namespace tilestride
