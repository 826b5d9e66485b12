#include "core/formats/project/file_versions.h"

#include "core/base/paths.h"

namespace tilestride {
namespace {

constexpr int withMoves = 2;
constexpr int withMechanics = 3;

template <typename TileOrObject>
bool usesMechanics(const TileOrObject& record)
{
    return !record.mechanics.isEmpty() || record.role == Role::Checkpoint;
}

} // namespace

int versionOfProjectFile(const Project& project)
{
    const bool needed = project.legends.findIf([](const Legend& legend) {
        return usesMechanics(legend.otherwise) || legend.tiles.findIf(usesMechanics<Tile>);
    }) || std::ranges::any_of(project.objectTypes, usesMechanics<MapObject>, &ObjectType::model) ||
                        project.sheets.findIf([](const Sheet& sheet) { return isBuiltIn(sheet.image); });
    return needed ? withMechanics : 1;
}

int versionOfLevelFile(const Level& level)
{
    bool needed = level.settings.place || !level.settings.finish.isEmpty() ||
                  level.doors.findIf([](const Door& door) { return !door.mechanics.isEmpty(); });
    forEachLayer(level.layers, [&](const Layer& layer) {
        needed = needed || (layer.objects() && layer.objects()->objects.findIf(usesMechanics<MapObject>));
    });
    if (needed)
        return withMechanics;
    return level.displacement || !level.origin.cornerMoved.isNull() || level.settings.drawOrder != DrawOrder::RightDown
               ? withMoves
               : 1;
}

} // namespace tilestride
