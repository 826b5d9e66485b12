#include "core/formats/project/file_versions.h"

#include "core/base/paths.h"
#include "core/images/embedded_images.h"

namespace tilestride {
namespace {

constexpr int withMoves = 2;
constexpr int withMechanics = 3;
constexpr int withPlatforming = 4;
constexpr int withLooks = 5;
constexpr int withLattices = 6;

int versionFor(const Mechanics& mechanics, Role role = Role::None)
{
    if (isDiagonal(mechanics.oneWay) || isDiagonal(mechanics.carries))
        return withLattices;
    if (mechanics.hasShape() || mechanics.launches > 0 || mechanics.crumbles > 0 || mechanics.moves > 0 ||
        mechanics.span > 0)
        return withPlatforming;
    return !mechanics.isEmpty() || role == Role::Checkpoint ? withMechanics : 1;
}

int versionFor(const MapObject& object)
{
    const bool hasLooks = object.opacity < 1 || object.text || object.keepsAspect || !object.solidParts.isEmpty();
    return object.ground > 0 ? withLattices
                             : std::max(hasLooks ? withLooks : 1, versionFor(object.mechanics, object.role));
}

int versionFor(const LevelSettings& settings)
{
    if (!settings.tiling.isSquare() || settings.grows || !settings.randomOrigin.isNull())
        return withLattices;
    if (settings.parallaxOrigin)
        return withLooks;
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
    for (const Stamp& stamp : project.stamps)
        for (const StampPlane& plane : stamp.planes)
            version = !stamp.tiling.isSquare() || plane.cells.hasTurns() ? withLattices : version;
    for (const ObjectType& type : project.objectTypes)
        version = std::max(version, versionFor(type.model));
    for (const Sheet& sheet : project.sheets)
        if (isEmbeddedImage(sheet.image))
            version = std::max(version, withLooks);
        else if (isBuiltIn(sheet.image))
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
        version = std::max(version, layer.blend == Blend::Normal ? 1 : withLooks);
        if (const TileLayer* tiles = layer.tiles(); tiles && (tiles->cellSize || tiles->cells.hasTurns()))
            version = withLattices;
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            version = std::max(version, versionFor(object));
    });
    return version;
}

} // namespace tilestride
