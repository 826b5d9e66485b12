#include "core/formats/features.h"

#include "core/base/text.h"

namespace tilestride {
namespace {

class FeatureList {
public:
    void add(Feature feature, bool present)
    {
        if (present)
            found.insert(feature);
    }

    void addKinds(const Properties& properties)
    {
        add(Feature::Choices, std::ranges::count(properties, PropertyType::Choice, &Property::type) > 0);
        add(Feature::Points, hasPoints(properties));
    }

    void addArt(const Project& project, SpriteId id)
    {
        const std::vector<Frame>& frames = project.sprites[id].frames;
        add(Feature::SpriteLinks, project.sprites[id].forCell || !project.sprites[id].part.isEmpty());
        for (const Frame& frame : frames) {
            add(Feature::MixedSheets, frame.sheet != frames.front().sheet);
            add(Feature::Alternates, !project.sheets[frame.sheet].alternates.empty());
        }
    }

    Features found;
};

/// Whether someone chose its name, rather than its being made from a key.
bool hasChosenName(const Tile& tile)
{
    return std::ranges::none_of(
        keyKinds, [&](KeyKind kind) { return tile.keys[kind] && tile.name == nameFromKey(kind, *tile.keys[kind]); });
}

bool hasLayerSettings(const Layer& layer)
{
    return !layer.visible || layer.aboveHero || layer.byDepth || layer.opacity < 1 || !layer.offset.isNull() ||
           layer.solid || layer.tint || layer.parallax != QPointF(1, 1) || layer.blend != Blend::Normal;
}

void addLayerFeatures(FeatureList& list, const Project& project, const Level& level)
{
    forEachLayer(level.layers, [&](const Layer& layer) {
        list.add(Feature::Groups, layer.group() != nullptr);
        list.add(Feature::LayerLocks, layer.locked);
        list.add(Feature::Rules, layer.rules() != nullptr);
        list.add(Feature::LayerCells, layer.tiles() && layer.tiles()->cellSize);
        list.addKinds(layer.properties);
        if (!layer.objects())
            return;
        list.add(Feature::EmptyObjectLayers, layer.objects()->objects.empty());
        for (const MapObject& object : layer.objects()->objects) {
            const ObjectType* type = typeNamed(project.objectTypes, object.type);
            list.add(Feature::Duties, type && type->duty != Duty::None);
            list.addKinds(object.properties);
        }
    });
    const Layers layers = effectiveTileLayers(level.layers);
    for (int position = 0; position < std::ssize(layers); ++position) {
        const Layer& layer = layers[position];
        const TileLayer& tiles = *layer.tiles();
        const Table<Tile>& offered = project.legends[tiles.legend].tiles;
        const auto isRandom = [](const Tile& tile) {
            return tile.looks && std::ranges::any_of(*tile.looks, [](const Look& look) {
                       return look.chance || look.picks.size() > 1;
                   });
        };
        list.add(Feature::TileNames, offered.findIf(hasChosenName) != nullptr);
        list.add(Feature::LayerNames, layer.name != defaultLayerName(position));
        list.add(Feature::LayerSettings, hasLayerSettings(layer));
        list.add(Feature::EmptyTileLayers, layers.size() > 1 && tiles.cells.isEmpty());
        list.add(Feature::RandomSeed, tiles.seed != seedFromName(layer.name) && offered.findIf(isRandom));
    }
}

} // namespace

Features featuresOfTiles(const Project& project, const Level& level)
{
    FeatureList list;
    for (const LegendId id : legendsOf(level)) {
        const Legend& legend = project.legends[id];
        list.add(Feature::Transitions, !legend.transitions.empty());
        list.add(Feature::TerrainSets, !legend.terrainSets.empty());
        list.add(Feature::UnknownKeyRule, legend.otherwise != Legend().otherwise);
        for (const Tile& tile : legend.tiles) {
            const bool drawn = tile.looks && !tile.looks->empty();
            list.add(Feature::Art, drawn);
            list.add(Feature::RandomLooks, drawn && (!onlySprite(tile) || tile.looks->front().oneOf));
            list.add(Feature::Passage, tile.passage != Passage::Unset);
            list.add(Feature::Roles, tile.role != Role::None);
            list.add(Feature::Mechanics, !tile.mechanics.isEmpty());
            list.add(Feature::TileProperties, !tile.properties.empty());
            list.add(Feature::TileExits, tile.exit.has_value());
            list.add(Feature::Poses, tile.poses != Poses{});
            list.add(Feature::TileKeys, tile.keys != Keys());
            list.add(Feature::TileTags, tile.isFavourite || !tile.tags.isEmpty());
            list.addKinds(tile.properties);
        }
    }
    for (const SpriteId sprite : spritesOf(project, level))
        list.addArt(project, sprite);
    return list.found;
}

Features featuresOfLevel(const Project& project, const Level& level)
{
    FeatureList list;
    const LevelSettings& settings = level.settings;
    const LevelSettings usual;
    list.add(Feature::Start, settings.start.has_value());
    list.add(Feature::Movement,
             settings.movement != usual.movement || settings.tuning != usual.tuning || !settings.abilities.isEmpty());
    list.add(Feature::Finish, !settings.finish.isEmpty());
    list.add(Feature::Place, settings.place.has_value());
    list.add(Feature::TileSize, settings.tileSize != usual.tileSize);
    list.add(Feature::Viewport,
             settings.viewport != usual.viewport || settings.camera != usual.camera || settings.parallaxOrigin);
    list.add(Feature::Background, settings.background.has_value());
    list.add(Feature::RandomSeed, settings.randomMode != usual.randomMode || settings.randomSeed != usual.randomSeed ||
                                      !settings.randomOrigin.isNull());
    list.add(Feature::CellShape, !settings.tiling.isSquare());
    list.add(Feature::Growing, settings.grows);
    list.add(Feature::DrawOrder, settings.drawOrder != usual.drawOrder);
    list.add(Feature::Hero, project.hero != Poses{});
    list.add(Feature::ObjectTypes, !project.objectTypes.empty());
    list.add(Feature::WorldPosition, level.worldPosition.has_value());
    list.add(Feature::ExportTargets, !level.exports.empty());
    list.add(Feature::PrefabLinks, !level.copies.empty());
    list.add(Feature::Folder, !level.folder.isEmpty());
    list.add(Feature::Template, level.isTemplate);
    list.addKinds(level.properties);
    for (const SpriteId pose : project.hero)
        if (pose)
            list.addArt(project, pose);
    addLayerFeatures(list, project, level);
    return list.found;
}

Features featuresOfLegendFiles()
{
    using enum Feature;
    return {TileNames,      Art,        Passage,    Roles,       TileProperties, TileExits,     Transitions,
            RandomLooks,    Poses,      Alternates, Start,       Movement,       TileSize,      Viewport,
            Background,     RandomSeed, DrawOrder,  Hero,        LayerNames,     LayerSettings, TileKeys,
            UnknownKeyRule, LayerLocks, Choices,    Sheets,      Mechanics,      Finish,        Place,
            CellShape,      Growing,    TileTags,   SpriteLinks, Rules,          TerrainSets,   Points};
}

QString nameOf(Feature feature)
{
    switch (feature) {
    case Feature::TileNames:
        return Tr::tr("tile names");
    case Feature::Art:
        return Tr::tr("art");
    case Feature::Passage:
        return Tr::tr("passage");
    case Feature::Roles:
        return Tr::tr("roles");
    case Feature::Mechanics:
        return Tr::tr("items, locks and other mechanics");
    case Feature::Finish:
        return Tr::tr("what finishes the level");
    case Feature::Place:
        return Tr::tr("the level's place in the world");
    case Feature::TileProperties:
        return Tr::tr("the tiles' properties");
    case Feature::TileExits:
        return Tr::tr("doors");
    case Feature::Transitions:
        return Tr::tr("transitions");
    case Feature::Rules:
        return Tr::tr("rules");
    case Feature::Duties:
        return Tr::tr("what types of objects are in play, such as ladders");
    case Feature::Points:
        return Tr::tr("that properties are points (they become text)");
    case Feature::TerrainSets:
        return Tr::tr("terrain sets");
    case Feature::RandomLooks:
        return Tr::tr("random and stacked looks");
    case Feature::Poses:
        return Tr::tr("poses");
    case Feature::Alternates:
        return Tr::tr("alternate sheets");
    case Feature::MixedSheets:
        return Tr::tr("animations that take frames from several sheets");
    case Feature::Start:
        return Tr::tr("the start");
    case Feature::Movement:
        return Tr::tr("the movement");
    case Feature::TileSize:
        return Tr::tr("the tile size");
    case Feature::Viewport:
        return Tr::tr("the viewport and camera");
    case Feature::Background:
        return Tr::tr("the background");
    case Feature::RandomSeed:
        return Tr::tr("the random seed");
    case Feature::DrawOrder:
        return Tr::tr("the order in which tiles overlap");
    case Feature::Hero:
        return Tr::tr("the hero's sprites");
    case Feature::LayerNames:
        return Tr::tr("layer names");
    case Feature::LayerSettings:
        return Tr::tr("layer settings");
    case Feature::Groups:
        return Tr::tr("groups of layers");
    case Feature::CellShape:
        return Tr::tr("the shape of the cells");
    case Feature::LayerCells:
        return Tr::tr("the cell sizes of layers (they are written in the level's cells)");
    case Feature::Lists:
        return Tr::tr("properties that are lists");
    case Feature::FarReferences:
        return Tr::tr("references to other levels");
    case Feature::Ranges:
        return Tr::tr("the ranges of properties");
    case Feature::PrefabLinks:
        return Tr::tr("the links to prefabs (their copies become plain cells)");
    case Feature::Folder:
        return Tr::tr("the level's folder");
    case Feature::Template:
        return Tr::tr("that the level is a template");
    case Feature::TileTags:
        return Tr::tr("the tiles' tags and favourites");
    case Feature::SpriteLinks:
        return Tr::tr("that sprites follow their sheet's names and the tile size");
    case Feature::Growing:
        return Tr::tr("that the level grows");
    case Feature::TileKeys:
        return Tr::tr("the keys of tiles");
    case Feature::UnknownKeyRule:
        return Tr::tr("how unknown keys behave");
    case Feature::LayerLocks:
        return Tr::tr("locks on layers");
    case Feature::EmptyTileLayers:
        return Tr::tr("empty layers");
    case Feature::EmptyObjectLayers:
        return Tr::tr("empty object layers");
    case Feature::Choices:
        return Tr::tr("lists of choices");
    case Feature::ObjectTypes:
        return Tr::tr("object types");
    case Feature::Sheets:
        return Tr::tr("sheets that no tile is taken from as it is");
    case Feature::WorldPosition:
        return Tr::tr("its position in the world view");
    case Feature::ExportTargets:
        return Tr::tr("export targets");
    }
    return {};
}

} // namespace tilestride
