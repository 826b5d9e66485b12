#include "core/edits/selected_things.h"

#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/cell_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/stamp_layout.h"
#include "core/model/exits.h"
#include "core/model/project_records.h"
#include "core/model/record_copier.h"

namespace tilestride {
namespace {

/// `visit` is given the layer with its groups' settings folded in.
void forEachObjectIn(const Level& level, const QRegion& region, bool toChange,
                     const std::function<void(const Layer&, const MapObject&)>& visit)
{
    for (const Layer& layer : effectiveLayers(level.layers))
        if (layer.objects() && layer.visible && !(toChange && layer.locked))
            for (const MapObject& object : layer.objects()->objects)
                if (region.contains(object.cell(level.lattice(), layer.offset)))
                    visit(layer, object);
}

QRect areaMovedBy(const Level& level, const Door& door, QPoint way)
{
    return {level.lattice().moved(door.area.topLeft(), way), door.area.size()};
}

bool goesAlong(const Level& level, const Door& door, const QRegion& region, QPoint way = {})
{
    return (QRegion(door.area) - region).isEmpty() && level.bounds().contains(areaMovedBy(level, door, way));
}

bool staysInside(const Level& level, const Layer& layer, const MapObject& object, QPoint way)
{
    return level.bounds().contains(level.lattice().moved(object.cell(level.lattice(), layer.offset), way));
}

/// The object layer of that name, which is made if there is none that can be edited. Null past the limit of layers.
Layer layerForObjects(EditState& state, const QString& name)
{
    for (const Layer& layer : effectiveLayers(state.project.levels[state.level].layers))
        if (layer.objects() && layer.name.compare(name, Qt::CaseInsensitive) == 0 && layer.visible && !layer.locked)
            return {.id = layer.id, .offset = layer.offset};
    EditState grown = state;
    grown.otherLayer = {};
    if (!chooseObjectLayer(grown))
        return {};
    if (!findLayer(state.project.levels[state.level].layers, grown.otherLayer))
        std::ignore = renameLayer(grown, name);
    state.project = grown.project;
    for (const Layer& layer : effectiveLayers(state.project.levels[state.level].layers))
        if (layer.id == grown.otherLayer)
            return {.id = layer.id, .offset = layer.offset};
    return {};
}

/// What referred to objects that were cut now refers to the pasted ones, which are selected in the clip's order.
void takeUpReferences(EditState& state, const Clip& clip)
{
    const Level* home = state.project.levels.find(clip.things.level);
    QHash<ObjectId, ObjectId> heirs;
    for (qsizetype position = 0; home && position < state.objects.size(); ++position)
        if (const ObjectId original = clip.things.objects[position].object.id; !findObject(*home, original).object)
            heirs[original] = state.objects[position];
    if (heirs.isEmpty())
        return;
    changeProperties(state.project, [&](Properties& properties, LevelId holder) {
        changeReferences(properties, holder, [&](Reference target) {
            const bool wasCut = target.level == clip.things.level && heirs.contains(target.object);
            return (wasCut ? Reference{state.level, heirs[target.object]} : target).text(holder);
        });
    });
}

class ThingPlacer {
public:
    ThingPlacer(EditState& state, const Clip& clip, quint64 seed)
        : m_state(state), m_clip(clip), m_seed(seed), m_layout(clip.stamp, level().settings.tiling)
    {
    }

    /// One repetition of the clip, with its top left on `corner`.
    void place(Cell corner, const QRegion& region)
    {
        for (const Door& door : m_clip.things.doors)
            if (const QRect area =
                    QRect(m_layout.placed(door.area.topLeft(), corner), door.area.size()) & level().bounds();
                region.contains(m_layout.placed(door.area.topLeft(), corner)) && !area.isEmpty())
                placeDoor({idOfCopy(door.id, corner), area, door.exit, door.mechanics});
        for (const auto& [layer, object] : m_clip.things.objects)
            if (const Cell cell = m_layout.placed(object.cell(m_clip.lattice()), corner);
                region.contains(cell) && level().bounds().contains(cell))
                placeObject(layer, object, corner);
    }

    /// All of its objects, wherever they fall. With a layer, they all go there.
    QList<ObjectId> placeObjects(Cell corner, const QString& onLayer)
    {
        QList<ObjectId> placed;
        for (const auto& [layer, object] : m_clip.things.objects) {
            placeObject(onLayer.isEmpty() ? layer : onLayer, object, corner);
            placed << idOfCopy(object.id, corner);
        }
        return placed;
    }

private:
    [[nodiscard]] const Level& level() const { return m_state.project.levels[m_state.level]; }

    template <typename RecordId>
    [[nodiscard]] RecordId idOfCopy(RecordId original, Cell corner) const
    {
        // The level may grow during a stroke.
        const Cell lasting = corner + level().displacement.value_or(Displacement()).corner;
        return {hashOf(mixed(m_seed ^ original.value), lasting) % RecordId::last().value + 1};
    }

    void placeDoor(const Door& door)
    {
        if (level().doors.find(door.id))
            return;
        Table<Door>& doors = editLevel(m_state).doors;
        doors.removeIf([&](const Door& other) { return door.area.contains(other.area); });
        doors.add(door);
    }

    void placeObject(const QString& layerName, MapObject object, Cell corner)
    {
        if (!m_layers.contains(layerName))
            m_layers[layerName] = layerForObjects(m_state, layerName);
        const Layer& target = m_layers[layerName];
        object.id = idOfCopy(object.id, corner);
        if (!target.id || findLayer(level().layers, target.id)->objects()->objects.find(object.id))
            return;
        // In a level with another tile size, it keeps its place among the cells.
        const Lattice from = m_clip.lattice();
        const Lattice to = level().lattice();
        const Cell cell = object.cell(from);
        const QPointF within = object.footing(from) - from.centreOf(cell);
        const QPointF scaled(within.x() * to.boxSize().width() / from.boxSize().width(),
                             within.y() * to.boxSize().height() / from.boxSize().height());
        object.position += to.centreOf(m_layout.placed(cell, corner)) - from.centreOf(cell) +
                           (from.tiling().isLike(to.tiling()) ? scaled : QPointF()) - within - target.offset;
        if (m_clip.things.level != m_state.level)
            object.foreign.remove("template"); // Its path is relative to the other map.
        changeReferences(object.properties, m_clip.things.level,
                         [&](Reference each) { return referenceOfCopy(each, corner); });
        if (!m_copier)
            m_copier.emplace(m_state.project, m_clip.source);
        object.sprite = m_copier->sprite(object.sprite);
        m_copier->objectType(object.type);
        m_copier->enumsOf(object.properties);
        findLayer(editLevel(m_state).layers, target.id)->objects()->objects.add(std::move(object));
    }

    /// Objects that were copied together refer to each other's copies.
    [[nodiscard]] QString referenceOfCopy(Reference target, Cell corner)
    {
        if (m_copied.isEmpty())
            for (const LayerObject& each : m_clip.things.objects)
                m_copied.insert(each.object.id);
        if (target.level == m_clip.things.level && m_copied.contains(target.object))
            return idOfCopy(target.object, corner).text();
        const Level* home = m_state.project.levels.find(target.level);
        return home && findObject(*home, target.object).object ? target.text(m_state.level) : QString();
    }

    EditState& m_state;
    const Clip& m_clip;
    quint64 m_seed;
    StampLayout m_layout;
    std::optional<RecordCopier> m_copier;
    QHash<QString, Layer> m_layers;
    QSet<ObjectId> m_copied;
};

} // namespace

Clip captureEverything(const EditState& state, const QRegion& region)
{
    const Level& level = state.project.levels[state.level];
    if (isOnOwnCells(state))
        return capture(state.project, state.level, layersInReach(state, true, false), region);
    const QRegion inside = region & level.bounds();
    const QRect box = inside.boundingRect();
    Clip clip = capture(state.project, state.level, layersInReach(state, true, false), inside);
    clip.things = {.tileSize = level.settings.tileSize, .level = level.id};
    forEachObjectIn(level, inside, false, [&](const Layer& layer, MapObject object) {
        object.position += layer.offset - level.lattice().cornerOfPart(box);
        clip.things.objects.push_back({layer.name, std::move(object)});
    });
    for (const Door& door : level.doors)
        if (goesAlong(level, door, inside))
            clip.things.doors.push_back({door.id, door.area.translated(-box.topLeft()), door.exit, door.mechanics});
    // The stamp gives the clip its size, even where it has no cells.
    if (clip.stamp.planes.empty() && !clip.things.isEmpty())
        clip.stamp.planes.push_back({{}, findLayer(level.layers, state.layer)->tiles()->legend, Grid(box.size())});
    return clip;
}

void removeThings(EditState& state, const QRegion& region)
{
    if (isOnOwnCells(state))
        return;
    const Level level = state.project.levels[state.level];
    state.objects.clear();
    forEachObjectIn(level, region, true, [&](const Layer&, const MapObject& object) { state.objects << object.id; });
    if (!state.objects.isEmpty())
        removeObjects(state);
    editLevel(state).doors.removeIf([&](const Door& door) { return goesAlong(level, door, region); });
}

void moveThings(EditState& state, const QRegion& region, QPoint way)
{
    const Level before = state.project.levels[state.level];
    const Lattice lattice = before.lattice();
    if (isOnOwnCells(state))
        return;
    const auto follow = [&](std::optional<Cell>& cell) {
        if (cell && region.contains(*cell) && before.bounds().contains(lattice.moved(*cell, way)))
            cell = lattice.moved(*cell, way);
    };
    changeExits(state.project, [&](Exit& exit) {
        if (exit.level == state.level)
            follow(exit.entry);
    });
    Level& level = editLevel(state);
    follow(level.settings.start);
    for (const Door& door : before.doors)
        if (goesAlong(before, door, region, way))
            level.doors.edit(door.id).area = areaMovedBy(before, door, way);
    for (const PrefabCopy& copy : before.copies)
        if (region.contains(copy.cell) && (cellsOfCopy(before, copy) - region).isEmpty())
            level.copies.edit(copy.id).cell = lattice.moved(copy.cell, way);
    state.editsPrefab = state.editsPrefab && level.copies[state.copy].cell == before.copies[state.copy].cell;
    forEachObjectIn(before, region, true, [&](const Layer& layer, const MapObject& object) {
        if (staysInside(before, layer, object, way))
            findLayer(level.layers, layer.id)->objects()->objects.edit(object.id).position +=
                lattice.centreOf(lattice.moved(Cell(), way)) - lattice.centreOf({});
    });
}

QString whatStaysBehind(const EditState& state, const QRegion& region, Taking taking, QPoint way)
{
    const Level& level = state.project.levels[state.level];
    if (isOnOwnCells(state))
        return Tr::tr("This layer has a cell size of its own, so layers with another, objects and doors stay.");
    qint64 partDoors = 0;
    qint64 leavingDoors = 0;
    for (const Door& door : level.doors)
        if (region.intersects(door.area) && !goesAlong(level, door, region, way))
            ++(goesAlong(level, door, region) ? leavingDoors : partDoors);
    qint64 heldObjects = 0;
    qint64 leavingObjects = 0;
    for (const Layer& layer : effectiveLayers(level.layers)) {
        const bool holds = !layer.visible || (layer.locked && taking != Taking::Copy);
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            if (region.contains(object.cell(level.lattice(), layer.offset)) &&
                (holds || (taking == Taking::Move && !staysInside(level, layer, object, way))))
                ++(holds ? heldObjects : leavingObjects);
    }
    const auto stays = [&](std::optional<Cell> cell) {
        return cell && region.contains(*cell) &&
               (taking == Taking::Remove || !level.bounds().contains(level.lattice().moved(*cell, way)));
    };
    qint64 arrivals = 0;
    Project searched = state.project;
    changeExits(searched, [&](const Exit& exit) { arrivals += exit.level == level.id && stays(exit.entry) ? 1 : 0; });

    QStringList sentences;
    const auto mention = [&](qint64 count, const QString& one, const QString& several) {
        if (count > 0)
            sentences << counted(count, one, several);
    };
    mention(partDoors, Tr::tr("%1 door is only partly selected, so it stays."),
            Tr::tr("%1 doors are only partly selected, so they stay."));
    mention(leavingDoors, Tr::tr("%1 door would leave the level, so it stays."),
            Tr::tr("%1 doors would leave the level, so they stay."));
    mention(heldObjects, Tr::tr("%1 object is hidden or locked, so it stays."),
            Tr::tr("%1 objects are hidden or locked, so they stay."));
    mention(leavingObjects, Tr::tr("%1 object would leave the level, so it stays."),
            Tr::tr("%1 objects would leave the level, so they stay."));
    mention(arrivals, Tr::tr("%1 arrival stays where it was."), Tr::tr("%1 arrivals stay where they were."));
    if (std::ranges::any_of(tileLayers(level.layers), [](const Layer* layer) {
            return layer->tiles()->cellSize && !layer->tiles()->cells.isEmpty();
        }))
        sentences << Tr::tr("Layers with a cell size of their own stay.");
    if (stays(level.settings.start))
        sentences << Tr::tr("The start stays where it was.");
    return sentences.join(u' ');
}

void placeThings(EditState& state, const Clip& clip, const QRegion& region, Cell anchor, quint64 seed)
{
    if (clip.things.isEmpty() || region.isEmpty() || isOnOwnCells(state))
        return;
    const QSize size = clip.stamp.size();
    const auto repetitionAt = [&](Cell cell) {
        return Cell(floorDiv(cell.x() - anchor.x(), size.width()), floorDiv(cell.y() - anchor.y(), size.height()));
    };
    const QRect box = region.boundingRect() + (clip.stamp.tiling.shiftsLines() ? QMargins(1, 1, 1, 1) : QMargins());
    ThingPlacer placer(state, clip, seed);
    forEachCell({repetitionAt(box.topLeft()), repetitionAt(box.bottomRight())}, [&](Cell repetition) {
        placer.place(anchor + Cell(repetition.x() * size.width(), repetition.y() * size.height()), region);
    });
}

Clip captureObjects(const EditState& state)
{
    const Level& level = state.project.levels[state.level];
    const Lattice lattice = level.lattice();
    const QSet<ObjectId> selected(state.objects.begin(), state.objects.end());
    Clip clip{.source = state.project, .things = {.tileSize = level.settings.tileSize, .level = level.id}};
    QRect box;
    for (const Layer& layer : effectiveLayers(level.layers)) {
        for (MapObject object : layer.objects() ? layer.objects()->objects : Table<MapObject>()) {
            if (!selected.contains(object.id))
                continue;
            object.position += layer.offset;
            const Cell cell = object.cell(lattice);
            box |= rectOf(
                {std::clamp(cell.x(), 0, level.bounds().right()), std::clamp(cell.y(), 0, level.bounds().bottom())});
            clip.things.objects.push_back({layer.name, std::move(object)});
        }
    }
    if (box.isEmpty())
        return {};
    for (LayerObject& each : clip.things.objects)
        each.object.position -= lattice.cornerOfPart(box);
    clip.origin = box.topLeft();
    clip.stamp = {{{{}, findLayer(level.layers, state.layer)->tiles()->legend, Grid(box.size())}},
                  lattice.partOf(box).tiling()};
    return clip;
}

Status pasteObjects(EditState& state, const Clip& clip, std::optional<Cell> about)
{
    const Level level = state.project.levels[state.level];
    Cell corner = clip.origin;
    if (about) {
        corner = StampLayout(clip.stamp, level.settings.tiling).cornerAbout(*about);
        const QSize room = (level.size - clip.stamp.size()).expandedTo({0, 0});
        corner = {std::clamp(corner.x(), 0, room.width()), std::clamp(corner.y(), 0, room.height())};
    }
    const Layer* chosen = findLayer(level.layers, state.otherLayer);
    const bool ofOneLayer = std::ranges::all_of(
        clip.things.objects, [&](const LayerObject& each) { return each.layer == clip.things.objects.front().layer; });
    state.objects = ThingPlacer(state, clip, QRandomGenerator::global()->generate64())
                        .placeObjects(corner, chosen && chosen->objects() && ofOneLayer ? chosen->name : QString());
    takeUpReferences(state, clip);
    state.otherLayer = findObject(state.project.levels[state.level], state.objects.value(0)).layer;
    state.selection = {};
    return state.otherLayer ? Status() : fail("limit", fmt(Tr::tr("a level has at most %1 layers"), limits::layers));
}

} // namespace tilestride
