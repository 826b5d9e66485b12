#include "core/model/item_uses.h"

namespace tilestride {

QStringList itemsOfProject(const Project& project)
{
    QSet<QString> found;
    const auto add = [&](const Mechanics& mechanics) {
        for (const QString& name : mechanics.isEmpty() ? QStringList() : mechanics.items())
            found.insert(name);
    };
    for (const Legend& legend : project.legends)
        for (const Tile& tile : legend.tiles)
            add(tile.mechanics);
    for (const ObjectType& type : project.objectTypes)
        add(type.model.mechanics);
    for (const Prefab& prefab : project.prefabs) {
        for (const LayerObject& part : prefab.objects)
            add(part.object.mechanics);
        for (const Door& door : prefab.doors)
            add(door.mechanics);
    }
    for (const Level& level : project.levels) {
        add({.needs = level.settings.finish});
        for (const QString& item : level.settings.abilities.keys())
            found.insert(item);
        for (const Door& door : level.doors)
            add(door.mechanics);
        forEachLayer(level.layers, [&](const Layer& layer) {
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                add(object.mechanics);
        });
    }
    QStringList names(found.begin(), found.end());
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace tilestride
