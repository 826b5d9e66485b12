#include "core/edits/object_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/model/project_records.h"
#include <QSet>

namespace tilestride {

FoundObject findObject(const Level& level, ObjectId id)
{
    for (const Layer& layer : effectiveLayers(level.layers))
        if (layer.objects() && layer.objects()->objects.find(id))
            return {findLayer(level.layers, layer.id)->objects()->objects.find(id), layer.id, layer.offset};
    return {};
}

MapObject& editObject(EditState& state, ObjectId id)
{
    Level& level = editLevel(state);
    return findLayer(level.layers, findObject(level, id).layer)->objects()->objects.edit(id);
}

Status chooseObjectLayer(EditState& state)
{
    LayerId topmost;
    for (const Layer& layer : effectiveLayers(state.project.levels[state.level].layers))
        if (layer.objects() && layer.visible && !layer.locked && (!topmost || topmost != state.otherLayer))
            topmost = layer.id;
    if (!topmost)
        return addObjectLayer(state, Tr::tr("things"));
    state.otherLayer = topmost;
    return {};
}

ObjectId addObject(EditState& state, MapObject object)
{
    object.id = {};
    state.objects = {editLayer(state).objects()->objects.add(std::move(object))};
    return state.objects.first();
}

void duplicateObjects(EditState& state, QPointF offset)
{
    for (ObjectId& id : state.objects) {
        const FoundObject found = findObject(state.project.levels[state.level], id);
        MapObject copy = *found.object;
        copy.id = {};
        copy.position += offset;
        id = findLayer(editLevel(state).layers, found.layer)->objects()->objects.add(copy);
    }
}

void cutObjects(EditState& state)
{
    const QSet<ObjectId> gone(state.objects.begin(), state.objects.end());
    forEachLayer(editLevel(state).layers, [&](Layer& layer) {
        if (layer.objects())
            layer.objects()->objects.removeIf([&](const MapObject& object) { return gone.contains(object.id); });
    });
    state.objects.clear();
}

void removeObjects(EditState& state)
{
    const QSet<ObjectId> gone(state.objects.begin(), state.objects.end());
    cutObjects(state);
    forgetReferences(state.project,
                     [&](Reference target) { return target.level == state.level && gone.contains(target.object); });
}

QString titleOfObject(const MapObject& object)
{
    const std::array shapes{Tr::tr("Rectangle"), Tr::tr("Point"),    Tr::tr("Ellipse"),
                            Tr::tr("Polygon"),   Tr::tr("Polyline"), Tr::tr("Sprite")};
    for (const QString& title : {object.name, object.type, object.text ? excerpt(object.text->words) : QString()})
        if (!title.trimmed().isEmpty())
            return title.simplified();
    return object.text ? Tr::tr("Text") : shapes.at(static_cast<int>(object.shape));
}

void selectObject(EditState& state, ObjectId id)
{
    state.otherLayer = findObject(state.project.levels[state.level], id).layer;
    state.moreLayers.clear();
    state.objects = {id};
}

} // namespace tilestride
