#include "core/edits/object_arranging.h"

#include "core/base/limits.h"
#include "core/edits/clip_turning.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include <set>

namespace tilestride {

namespace {

struct SelectedObject {
    MapObject* object;
    QPoint offset;
    QRectF bounds; ///< In the level.
};

QRectF boundsOfObject(const MapObject& object)
{
    return object.toLevel().mapRect(object.box());
}

/// Points have bounds too, which uniting rectangles would leave out.
QRectF boundsOfAll(const std::vector<SelectedObject>& all)
{
    QPolygonF corners;
    for (const SelectedObject& each : all)
        corners << each.bounds.topLeft() << each.bounds.bottomRight();
    return corners.boundingRect();
}

std::vector<SelectedObject> editSelectedObjects(EditState& state)
{
    std::vector<SelectedObject> selected;
    for (const Layer& layer : effectiveLayers(state.project.levels[state.level].layers)) {
        std::set<int> positions;
        for (const ObjectId id : layer.objects() ? state.objects : QList<ObjectId>())
            positions.insert(layer.objects()->objects.positionOf(id));
        positions.erase(-1);
        for (const int position : positions) {
            const MapObject& object = layer.objects()->objects.at(position);
            selected.push_back({&findLayer(editLevel(state).layers, layer.id)->objects()->objects.edit(object.id),
                                layer.offset, boundsOfObject(object).translated(layer.offset)});
        }
    }
    return selected;
}

/// Where, among the objects that are not selected, the selected ones go when they are raised. `order` is bottom first.
std::ptrdiff_t placeAfterRaising(const Table<MapObject>& objects, const std::vector<ObjectId>& order,
                                 const QSet<ObjectId>& selected)
{
    QRectF covered;
    std::ptrdiff_t passed = 0;
    std::ptrdiff_t next = 0;
    for (const ObjectId id : order) {
        const QRectF bounds = boundsOfObject(objects[id]).adjusted(0, 0, 1e-3, 1e-3);
        if (selected.contains(id)) {
            covered |= bounds;
            next = passed + 1;
        } else if (++passed; covered.intersects(bounds.adjusted(2e-3, 2e-3, -2e-3, -2e-3))) {
            return passed;
        }
    }
    return std::min(next, passed);
}

void restack(ObjectLayer& layer, const QSet<ObjectId>& selected, Restacking how)
{
    std::vector<ObjectId> order = layer.objects.ids();
    if (std::exchange(layer.topDown, false))
        std::ranges::stable_sort(order, {}, [&](ObjectId id) { return layer.objects[id].position.y(); });
    const bool downwards = how == Restacking::Lower || how == Restacking::ToBottom;
    if (downwards)
        std::ranges::reverse(order);
    const std::ptrdiff_t place = placeAfterRaising(layer.objects, order, selected);
    const auto moved = std::ranges::stable_partition(order, [&](ObjectId id) { return !selected.contains(id); });
    if (how == Restacking::Lower || how == Restacking::Raise)
        std::rotate(order.begin() + place, moved.begin(), order.end());
    if (downwards)
        std::ranges::reverse(order);
    layer.objects.arrange(order);
}

} // namespace

void moveObjects(EditState& state, QPointF pixels)
{
    const auto withinLimits = [](double place) {
        return std::clamp<double>(place, -limits::objectCoordinate, limits::objectCoordinate);
    };
    for (const SelectedObject& each : editSelectedObjects(state)) {
        const QPointF to = each.object->position + pixels;
        each.object->position = {withinLimits(to.x()), withinLimits(to.y())};
    }
}

QPointF pixelsToNextCell(const Lattice& lattice, QPoint arrow)
{
    const QPointF from = lattice.centreOf({});
    Cell next;
    for (int pixels = 1; next.isNull() && !arrow.isNull(); ++pixels)
        next = lattice.cellAt(from + QPointF(arrow) * pixels);
    // Where that cell lies to one side, the one beyond it lies straight ahead.
    const QPointF way = lattice.centreOf(next) - from;
    const QPointF ahead(way.x() * std::abs(arrow.x()), way.y() * std::abs(arrow.y()));
    return way == ahead ? way : ahead * 2;
}

void flipObjects(EditState& state, unsigned flip)
{
    const Lattice lattice = state.project.levels[state.level].lattice();
    const std::vector<SelectedObject> selected = editSelectedObjects(state);
    const QPointF middle = boundsOfAll(selected).center();
    for (const SelectedObject& each : selected)
        *each.object = mirrored(*each.object, flip, lattice,
                                selected.size() == 1 ? each.object->footing(lattice) : middle - each.offset);
}

void alignObjects(EditState& state, Qt::AlignmentFlag side)
{
    const auto lineOf = [side](const QRectF& box) {
        if (side & Qt::AlignHorizontal_Mask)
            return QPointF(side == Qt::AlignLeft    ? box.left()
                           : side == Qt::AlignRight ? box.right()
                                                    : box.center().x(),
                           0);
        return QPointF(0, side == Qt::AlignTop ? box.top() : side == Qt::AlignBottom ? box.bottom() : box.center().y());
    };
    const std::vector<SelectedObject> selected = editSelectedObjects(state);
    const QPointF line = lineOf(boundsOfAll(selected));
    for (const SelectedObject& each : selected)
        each.object->position += line - lineOf(each.bounds);
}

void distributeObjects(EditState& state, Qt::Orientation along)
{
    std::vector<SelectedObject> selected = editSelectedObjects(state);
    if (selected.size() < 3)
        return;
    const QPointF unit = along == Qt::Horizontal ? QPointF(1, 0) : QPointF(0, 1);
    const auto startOf = [&](const SelectedObject& each) { return QPointF::dotProduct(unit, each.bounds.topLeft()); };
    const auto endOf = [&](const SelectedObject& each) { return QPointF::dotProduct(unit, each.bounds.bottomRight()); };
    std::ranges::stable_sort(selected, {}, [&](const SelectedObject& each) { return startOf(each) + endOf(each); });
    double gaps = endOf(selected.back()) - startOf(selected.front());
    for (const SelectedObject& each : selected)
        gaps -= endOf(each) - startOf(each);
    double next = startOf(selected.front());
    for (const SelectedObject& each : selected) {
        each.object->position += unit * std::round(next - startOf(each));
        next += endOf(each) - startOf(each) + gaps / static_cast<double>(selected.size() - 1);
    }
}

bool restackObjects(EditState& state, Restacking how)
{
    const QSet<ObjectId> selected(state.objects.begin(), state.objects.end());
    bool wasByHeight = false;
    forEachLayer(editLevel(state).layers, [&](Layer& layer) {
        ObjectLayer* objects = layer.objects();
        if (!objects || !objects->objects.findIf([&](const MapObject& object) { return selected.contains(object.id); }))
            return;
        wasByHeight |= objects->topDown;
        restack(*objects, selected, how);
    });
    return wasByHeight;
}

Status moveObjectsToLayer(EditState& state, LayerId layer)
{
    if (!layer) {
        TILESTRIDE_CHECK(addObjectLayer(state, Tr::tr("things")));
        layer = state.otherLayer;
    }
    const Layers layers = effectiveLayers(state.project.levels[state.level].layers);
    const QPoint offset = std::ranges::find(layers, layer, &Layer::id)->offset;
    std::vector<MapObject> moved;
    for (const SelectedObject& each : editSelectedObjects(state))
        moved.emplace_back(*each.object).position += each.offset - offset;
    const QSet<ObjectId> selected(state.objects.begin(), state.objects.end());
    forEachLayer(editLevel(state).layers, [&](Layer& each) {
        if (each.objects())
            each.objects()->objects.removeIf([&](const MapObject& object) { return selected.contains(object.id); });
    });
    for (Table<MapObject>& objects = findLayer(editLevel(state).layers, layer)->objects()->objects;
         MapObject & object : moved)
        objects.add(std::move(object));
    state.otherLayer = layer;
    return {};
}

} // namespace tilestride
