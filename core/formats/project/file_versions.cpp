#include "core/formats/project/file_versions.h"

#include "core/base/paths.h"
#include "core/images/art_file.h"
#include "core/images/embedded_images.h"
#include "core/model/transition_slots.h"

namespace tilestride {
namespace {

constexpr int withMoves = 2;
constexpr int withMechanics = 3;
constexpr int withPlatforming = 4;
constexpr int withLooks = 5;
constexpr int withLattices = 6;
constexpr int withPrefabs = 7;
constexpr int withDepth = 8;
constexpr int withRules = 9;
constexpr int withDuties = 10;
constexpr int withEngines = 11;

int versionFor(const Properties& properties)
{
    const bool hasRules = std::ranges::any_of(properties, [](const Property& property) {
        const bool leadsAway = property.type == PropertyType::Object && property.value.toString().contains(u'/');
        return property.isList() || property.range != Range() || !property.enumName.isEmpty() || leadsAway;
    });
    return hasPoints(properties) ? withDuties : hasRules ? withPrefabs : 1;
}

int versionForImage(const QString& image)
{
    if (isEmbeddedImage(image))
        return withLooks;
    if (!isBuiltIn(image))
        return isComposedArt(image) ? withDepth : 1;
    return fileNameOf(image) == "decor.png"         ? withRules
           : fileNameOf(image) == "pieces.png"      ? withMechanics
           : fileNameOf(image) == "platforming.png" ? withPlatforming
                                                    : withPrefabs;
}

int versionFor(const Mechanics& mechanics, Role role = Role::None)
{
    if (isDiagonal(mechanics.oneWay) || isDiagonal(mechanics.carries))
        return withLattices;
    if (mechanics.hasShape() || mechanics.launches > 0 || mechanics.crumbles > 0 || mechanics.moves > 0 ||
        mechanics.span > 0)
        return withPlatforming;
    return !mechanics.isEmpty() || role == Role::Checkpoint ? withMechanics : 1;
}

int versionFor(const Tile& tile)
{
    return std::max({versionFor(tile.mechanics, tile.role), versionFor(tile.properties),
                     tile.isFavourite || !tile.tags.isEmpty() ? withDepth : 1});
}

/// A release that knows no traces passes over them, and reads the rest rightly.
int versionFor(const Sprite& sprite)
{
    const bool hasPictures = !std::ranges::all_of(sprite.frames, &QString::isEmpty, &Frame::picture);
    return sprite.forCell || !sprite.part.isEmpty() || hasPictures ? withDepth : 1;
}

int versionFor(const MapObject& object)
{
    const bool hasLooks = object.opacity < 1 || object.text || object.keepsAspect || !object.solidParts.isEmpty();
    return std::max({object.ground > 0 ? withLattices : 1, hasLooks ? withLooks : 1,
                     versionFor(object.mechanics, object.role), versionFor(object.properties)});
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
    if (!project.exports.empty() || !project.gameCommand.isEmpty())
        return withEngines;
    const auto isNewer = [](const Transition& transition) {
        return transition.layout > TransitionLayout::Nine || transition.under || hasVariants(transition);
    };
    const bool hasRules = !project.ruleSets.empty() || project.legends.findIf([&](const Legend& legend) {
        return !legend.terrainSets.empty() || legend.hasTakenTerrains || legend.transitions.findIf(isNewer);
    });
    int version = hasRules ? withRules : project.enums.empty() && project.prefabs.empty() ? 1 : withPrefabs;
    for (const Prefab& prefab : project.prefabs)
        for (const LayerObject& part : prefab.objects)
            version = std::max(version, versionFor(part.object.properties));
    for (const Legend& legend : project.legends) {
        version = std::max(version, versionFor(legend.otherwise.mechanics, legend.otherwise.role));
        for (const Tile& tile : legend.tiles)
            version = std::max(version, versionFor(tile));
    }
    for (const Stamp& stamp : project.stamps)
        for (const StampPlane& plane : stamp.planes)
            version = std::max(version, !stamp.tiling.isSquare() || plane.cells.hasTurns() ? withLattices : 1);
    for (const ObjectType& type : project.objectTypes)
        version = std::max({version, versionFor(type.model), type.duty == Duty::None ? 1 : withDuties});
    for (const Sprite& sprite : project.sprites)
        version = std::max(version, versionFor(sprite));
    for (const Sheet& sheet : project.sheets) {
        version = std::max(version, versionForImage(sheet.image));
        for (const AlternateSheet& alternate : sheet.alternates)
            version = std::max(version, isComposedArt(alternate.image) ? withDepth : 1);
    }
    return version;
}

int versionOfLevelFile(const Level& level)
{
    if (std::ranges::any_of(level.exports,
                            [](const ExportTarget& target) { return target.forEngines || target.format == "godot"; }))
        return withEngines;
    int version =
        std::max(versionFor(level.settings), level.displacement || !level.origin.cornerMoved.isNull() ? withMoves : 1);
    const bool isOrganised = !level.copies.empty() || !level.folder.isEmpty() || level.isTemplate;
    version = std::max({version, isOrganised ? withPrefabs : 1, versionFor(level.properties)});
    for (const Door& door : level.doors)
        version = std::max(version, versionFor(door.mechanics));
    forEachLayer(level.layers, [&](const Layer& layer) {
        version = std::max({version, layer.blend == Blend::Normal ? 1 : withLooks, versionFor(layer.properties),
                            layer.byDepth ? withDepth : 1,
                            !layer.rules()                                         ? 1
                            : layer.rules()->arithmetic == RuleArithmetic::Current ? withRules
                                                                                   : withDuties});
        if (const TileLayer* tiles = layer.tiles(); tiles && (tiles->cellSize || tiles->cells.hasTurns()))
            version = std::max(version, withLattices);
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            version = std::max(version, versionFor(object));
    });
    return version;
}

} // namespace tilestride
