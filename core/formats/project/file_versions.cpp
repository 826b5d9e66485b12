#include "core/formats/project/file_versions.h"

#include "core/base/paths.h"

namespace tilestride {
namespace {

constexpr int withMoves = 2;
constexpr int withMechanics = 3;
constexpr int withPlatforming = 4;

int versionFor(const Mechanics& mechanics, Role role = Role::None)
{
    if (mechanics.hasShape() || mechanics.launches > 0 || mechanics.crumbles > 0 || mechanics.moves > 0 ||
        mechanics.span > 0)
        return withPlatforming;
    return !mechanics.isEmpty() || role == Role::Checkpoint ? withMechanics : 1;
}

int versionFor(const LevelSettings& settings)
{
    const Tuning& tuning = settings.tuning;
    const Tuning firstNumbers{tuning.walkSpeed,  tuning.stepSpeed,  tuning.flySpeed,   tuning.runSpeed,
                              tuning.climbSpeed, tuning.jumpHeight, tuning.jumpSeconds};
    if (tuning != firstNumbers || !settings.abilities.isEmpty())
        return withPlatforming;
    if (settings.place || !settings.finish.isEmpty())
        return withMechanics;
    return settings.drawOrder != DrawOrder::RightDown ? withMoves : 1;
}

} // namespace

int versionOfProjectFile(const Project& project)
{
    int version = 1;
    for (const Legend& legend : project.legends) {
        version = std::max(version, versionFor(legend.otherwise.mechanics, legend.otherwise.role));
        for (const Tile& tile : legend.tiles)
            version = std::max(version, versionFor(tile.mechanics, tile.role));
    }
    for (const ObjectType& type : project.objectTypes)
        version = std::max(version, versionFor(type.model.mechanics, type.model.role));
    for (const Sheet& sheet : project.sheets)
        if (isBuiltIn(sheet.image))
            version = std::max(version, fileNameOf(sheet.image) == "pieces.png" ? withMechanics : withPlatforming);
    return version;
}

int versionOfLevelFile(const Level& level)
{
    int version =
        std::max(versionFor(level.settings), level.displacement || !level.origin.cornerMoved.isNull() ? withMoves : 1);
    for (const Door& door : level.doors)
        version = std::max(version, versionFor(door.mechanics));
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            version = std::max(version, versionFor(object.mechanics, object.role));
    });
    return version;
}

} // namespace tilestride
