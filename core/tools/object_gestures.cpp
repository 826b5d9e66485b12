#include "core/art/sprite_pixels.h"
#include "core/edits/object_arranging.h"
#include "core/edits/object_edits.h"
#include "core/model/generated_sprites.h"
#include "core/model/record_copier.h"
#include "core/tools/gesture.h"
#include "core/tools/object_handles.h"
#include "core/tools/point_handles.h"

namespace tilestride {
namespace {

class ObjectGesture : public Gesture {
protected:
    explicit ObjectGesture(const GestureStart& start) : m_press(start.pointer), m_snaps(start.settings.snap)
    {
        state = start.state;
    }

    [[nodiscard]] const Level& level() const { return state.project.levels[state.level]; }
    [[nodiscard]] const Pointer& press() const { return m_press; }
    /// Ctrl does the opposite of the setting.
    [[nodiscard]] bool snaps(const Pointer& pointer) const { return m_snaps != pointer.control; }

    /// To half cells, or else to whole pixels.
    [[nodiscard]] QPointF snapped(QPointF place, const Pointer& pointer) const
    {
        if (const QTransform toPixels = level().lattice().fromAxial(); snaps(pointer) && !level().lattice().isSquare())
            return toPixels.map(QPointF((toPixels.inverted().map(place) * 2).toPoint()) / 2);
        const QSizeF step = snaps(pointer) ? QSizeF(level().settings.tileSize) / 2 : QSizeF(1, 1);
        return {std::round(place.x() / step.width()) * step.width(),
                std::round(place.y() / step.height()) * step.height()};
    }

    [[nodiscard]] bool hasDragged(const Pointer& pointer)
    {
        return m_dragged |= QLineF(pointer.pixel, m_press.pixel).length() > m_press.reach / 2;
    }

private:
    Pointer m_press;
    bool m_snaps;
    bool m_dragged = false;
};

class HandleDrag : public ObjectGesture {
public:
    HandleDrag(const GestureStart& start, const FoundObject& found, const Handle& handle)
        : ObjectGesture(start), m_object(*found.object), m_offset(found.offset), m_handle(handle)
    {
        text = handle.kind == Handle::Corner     ? Tr::tr("Resize object")
               : handle.kind == Handle::Rotation ? Tr::tr("Rotate object")
                                                 : Tr::tr("Edit vertices");
        if (handle.kind == Handle::Vertex && start.pointer.shift &&
            m_object.points.size() > (m_object.shape == ObjectShape::Polygon ? 3 : 2))
            editObject(state, m_object.id).points.remove(handle.index);
    }

    void moveTo(const Pointer& pointer) override
    {
        if (!hasDragged(pointer))
            return;
        // A corner's handle may stand away from the corner, which is what moves and snaps.
        const QRectF box = m_object.box();
        const QPointF corner(m_handle.index % 3 == 0 ? box.left() : box.right(),
                             m_handle.index < 2 ? box.top() : box.bottom());
        const QPointF grip = m_handle.kind == Handle::Corner ? m_object.toLevel().map(corner) : m_handle.at;
        const QPointF to = m_handle.kind == Handle::Rotation ? pointer.pixel - m_offset
                                                             : snapped(grip + pointer.pixel - press().pixel, pointer);
        editObject(state, m_object.id) = withHandleAt(m_object, m_handle, to, snaps(pointer) ? 15 : 1);
    }

private:
    MapObject m_object;
    QPoint m_offset;
    Handle m_handle;
};

class PointDrag : public ObjectGesture {
public:
    PointDrag(const GestureStart& start, const FoundObject& found, PointHandle handle)
        : ObjectGesture(start), m_id(found.object->id), m_offset(found.offset), m_handle(std::move(handle)),
          m_removes(start.pointer.shift && !m_handle.isNew)
    {
        text = m_removes ? Tr::tr("Remove point") : m_handle.isNew ? Tr::tr("Add point") : Tr::tr("Move point");
        if (m_removes)
            setProperty(editObject(state, m_id).properties, withoutPoint(m_handle));
    }

    void moveTo(const Pointer& pointer) override
    {
        if (m_removes || !hasDragged(pointer))
            return;
        const Cell cell = level().lattice().cellAt(pointer.pixel - m_offset);
        const QRect bounds = level().bounds();
        const Cell inside(std::clamp(cell.x(), bounds.left(), bounds.right()),
                          std::clamp(cell.y(), bounds.top(), bounds.bottom()));
        setProperty(editObject(state, m_id).properties, withPointOn(m_handle, inside));
    }

private:
    ObjectId m_id;
    QPoint m_offset;
    PointHandle m_handle;
    bool m_removes;
};

class ObjectMove : public ObjectGesture {
public:
    ObjectMove(const GestureStart& start, ObjectId held) : ObjectGesture(start)
    {
        text = Tr::tr("Move objects");
        if (!start.pointer.shift && !state.objects.contains(held))
            state.objects = {held};
        else if (start.pointer.shift && state.objects.removeAll(held) == 0)
            state.objects << held;
        const FoundObject found = findObject(level(), held);
        state.otherLayer = found.layer;
        m_from = found.object->position;
        m_base = state;
    }

    void moveTo(const Pointer& pointer) override
    {
        if (!hasDragged(pointer))
            return;
        state = m_base;
        moveObjects(state, snapped(m_from + pointer.pixel - press().pixel, pointer) - m_from);
    }

private:
    EditState m_base;
    QPointF m_from;
};

class ObjectMarquee : public ObjectGesture {
public:
    explicit ObjectMarquee(const GestureStart& start)
        : ObjectGesture(start), m_kept(start.pointer.shift ? start.state.objects : QList<ObjectId>())
    {
        state.objects = m_kept;
    }

    void moveTo(const Pointer& pointer) override
    {
        if (!hasDragged(pointer))
            return;
        mark = rectBetween(press().cell, pointer.cell);
        state.objects = m_kept;
        for (const Layer& layer : effectiveLayers(level().layers))
            if (layer.objects() && layer.visible && !layer.locked)
                for (const MapObject& object : layer.objects()->objects)
                    if (mark.contains(object.cell(level().lattice(), layer.offset)) && !m_kept.contains(object.id))
                        state.objects << object.id;
    }

private:
    QList<ObjectId> m_kept;
};

/// A click places an object at its usual size, and a drag gives it another.
class ObjectPlacing : public ObjectGesture {
public:
    explicit ObjectPlacing(const GestureStart& start) : ObjectGesture(start)
    {
        text = Tr::tr("Place object");
        if (!chooseObjectLayer(state))
            return;
        const Lattice lattice = level().lattice();
        MapObject object = modelOf(start.settings, lattice);
        m_id = addObject(state, object);
        m_offset = findObject(level(), m_id).offset;
        const bool inMiddle = snaps(press()) && object.points.isEmpty();
        const QPointF position =
            (inMiddle ? lattice.centreOf(press().cell) : press().pixel) - m_offset - object.footing(lattice);
        editObject(state, m_id).position = inMiddle && !lattice.isSquare() ? position : snapped(position, press());
        if (inMiddle && lattice.isSquare() && object.anchor == QPointF(0.5, 1)) // It stands on the cell.
            editObject(state, m_id).position =
                lattice.centreOf(press().cell) + QPointF(0, lattice.boxSize().height() / 2.0) - m_offset;
        m_drawn = start.settings.objectType.isEmpty() && !object.points.isEmpty();
        mergeKey = m_drawn ? m_id.text() : QString();
    }

    void moveTo(const Pointer& pointer) override
    {
        if (!m_id || !hasDragged(pointer))
            return;
        const QPointF to = snapped(pointer.pixel - m_offset, pointer);
        MapObject& object = editObject(state, m_id);
        const QTransform toScreen = MapObject{.ground = object.ground}.toLevel();
        const QTransform toOwn = toScreen.inverted();
        const QRectF box = QRectF(toOwn.map(snapped(press().pixel - m_offset, pointer)), toOwn.map(to)).normalized();
        if (m_drawn) {
            object.points = QPolygonF({QPointF(), toOwn.map(to - object.position)});
        } else if (object.size.isEmpty()) {
            object.position = to;
        } else if (!box.isEmpty()) {
            object.size = box.size();
            object.position = toScreen.map(box.topLeft() - object.box().topLeft());
        }
    }

private:
    MapObject modelOf(const ToolSettings& settings, const Lattice& lattice)
    {
        const QSize tile = lattice.boxSize();
        if (const ObjectType* type = typeNamed(state.project.objectTypes, settings.objectType)) {
            MapObject object = type->model;
            object.role = Role::None;
            object.mechanics = {};
            object.properties.clear();
            return object;
        }
        if (settings.placesText) {
            const int pixelSize = std::max(8, tile.height() / 2);
            return {.size = QSize(4 * tile.width(), tile.height()),
                    .text = ObjectText{
                        .words = Tr::tr("Text"), .pixelSize = pixelSize, .color = 0xffffffff, .wraps = true}};
        }
        MapObject object{.shape = settings.objectShape};
        if (object.shape == ObjectShape::Polygon || object.shape == ObjectShape::Polyline)
            object.points << QPointF();
        else if (object.shape != ObjectShape::Point)
            object.size = tile;
        if (lattice.tiling().shape == CellShape::Isometric && object.shape != ObjectShape::Sprite &&
            object.shape != ObjectShape::Point) {
            object.ground = double(tile.width()) / tile.height();
            object.size.setWidth(object.size.height());
        }
        if (object.shape == ObjectShape::Sprite) {
            object.sprite =
                RecordCopier(state.project, settings.clip.source).sprite(baseSprite(*settings.clip.onlyTile()));
            object.size = areaOfSprite(state.project.sprites[object.sprite], lattice).size();
            object.flips = settings.clip.stamp.planes[0].cells.at({0, 0}).flips() & squareFlips;
            object.anchor = {0, 1};
        }
        return object;
    }

    ObjectId m_id;
    QPoint m_offset;
    bool m_drawn = false;
};

/// Each click adds a vertex to the polygon or polyline that is selected, until one falls on its first or last.
class VertexPlacing : public ObjectGesture {
public:
    VertexPlacing(const GestureStart& start, const FoundObject& found)
        : ObjectGesture(start), m_object(*found.object), m_offset(found.offset)
    {
        text = Tr::tr("Place object");
        mergeKey = m_object.id.text();
        const auto isOn = [&](QPointF vertex) {
            const QPointF at = m_object.toLevel().map(vertex);
            return QLineF(at, press().pixel - m_offset).length() <= press().reach ||
                   at == snapped(press().pixel - m_offset, press());
        };
        if (isOn(m_object.points.first()) || isOn(m_object.points.last()))
            state.objects.clear();
        VertexPlacing::moveTo(start.pointer);
    }

    void moveTo(const Pointer& pointer) override
    {
        if (!state.objects.isEmpty())
            (editObject(state, m_object.id).points = m_object.points)
                << m_object.toLevel().inverted().map(snapped(pointer.pixel - m_offset, pointer));
    }

private:
    MapObject m_object;
    QPoint m_offset;
};

} // namespace

std::unique_ptr<Gesture> beginObjectWork(const GestureStart& start)
{
    const Level& level = start.state.project.levels[start.state.level];
    const FoundObject only =
        start.state.objects.size() == 1 ? findObject(level, start.state.objects.first()) : FoundObject();
    const Pointer& pointer = start.pointer;
    if (start.settings.tool == Tool::PlaceObject) {
        if (only.object && !only.object->points.isEmpty() && only.object->shape == start.settings.objectShape &&
            start.settings.objectType.isEmpty() && !start.settings.placesText)
            return std::make_unique<VertexPlacing>(start, only);
        return std::make_unique<ObjectPlacing>(start);
    }
    if (only.object) {
        const auto isPressed = [&](QPointF at) {
            return QLineF(at + only.offset, pointer.pixel).length() <= pointer.reach;
        };
        for (const Handle& handle : handlesOf(*only.object, pointer.reach))
            if (isPressed(handle.at))
                return std::make_unique<HandleDrag>(start, only, handle);
        for (const PointHandle& handle :
             pointHandlesOf(*only.object, start.state.project.objectTypes, level.lattice(), pointer.reach))
            if (isPressed(handle.at))
                return std::make_unique<PointDrag>(start, only, handle);
    }
    if (const ObjectId hit = objectAt(level, pointer.pixel, pointer.reach))
        return std::make_unique<ObjectMove>(start, hit);
    return std::make_unique<ObjectMarquee>(start);
}

} // namespace tilestride
