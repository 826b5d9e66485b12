#include "core/model/project_records.h"

namespace tilestride {

namespace {

using ObjectChange = std::function<void(MapObject&, LevelId home)>;

void changeObjectsByHome(Project& project, const ObjectChange& change)
{
    const auto altered = [&](const MapObject& before, LevelId home) {
        MapObject object = before;
        change(object, home);
        return object == before ? std::nullopt : std::optional(std::move(object));
    };
    const Project before = project;
    for (const Level& level : before.levels)
        forEachLayer(level.layers, [&](const Layer& layer) {
            for (const MapObject& old : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                if (const auto object = altered(old, level.id))
                    findLayer(project.levels.edit(level.id).layers, layer.id)->objects()->objects.edit(old.id) =
                        *object;
        });
    for (const Prefab& prefab : before.prefabs)
        for (std::size_t part = 0; part < prefab.objects.size(); ++part)
            if (const auto object = altered(prefab.objects[part].object, {}))
                project.prefabs.edit(prefab.id).objects[part].object = *object;
}

} // namespace

void changeObjects(Project& project, const std::function<void(MapObject&)>& change)
{
    changeObjectsByHome(project, [&](MapObject& object, LevelId) { change(object); });
}

void changeProperties(Project& project, const std::function<void(Properties&, LevelId home)>& change)
{
    const auto altered = [&](const Properties& before, LevelId home) {
        Properties properties = before;
        change(properties, home);
        return properties == before ? std::nullopt : std::optional(std::move(properties));
    };
    changeObjectsByHome(project, [&](MapObject& object, LevelId home) { change(object.properties, home); });
    for (ObjectType& type : project.objectTypes)
        change(type.model.properties, {});
    const Project before = project;
    for (const Legend& legend : before.legends)
        for (const Tile& tile : legend.tiles)
            if (const auto properties = altered(tile.properties, {}))
                project.legends.edit(legend.id).tiles.edit(tile.id).properties = *properties;
    for (const Level& level : before.levels) {
        if (const auto properties = altered(level.properties, level.id))
            project.levels.edit(level.id).properties = *properties;
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (const auto properties = altered(layer.properties, level.id))
                findLayer(project.levels.edit(level.id).layers, layer.id)->properties = *properties;
        });
    }
}

void forgetReferences(Project& project, const std::function<bool(Reference)>& isGone)
{
    changeProperties(project, [&](Properties& properties, LevelId home) {
        changeReferences(properties, home,
                         [&](Reference target) { return isGone(target) ? QString() : target.text(home); });
    });
}

} // namespace tilestride
