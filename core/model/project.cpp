#include "core/model/project.h"

#include <QSet>

namespace tilestride {

const Level* levelNamed(const Project& project, const QString& name)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        if (const Level* level =
                project.levels.findIf([&](const Level& each) { return each.name.compare(name, sensitivity) == 0; }))
            return level;
    return nullptr;
}

QStringList levelNames(const Project& project)
{
    QStringList names;
    for (const Level& level : project.levels)
        names << level.name;
    return names;
}

std::vector<LegendId> legendsOf(const Level& level)
{
    std::vector<LegendId> legends;
    for (const Layer* layer : tileLayers(level.layers))
        if (std::ranges::find(legends, layer->tiles()->legend) == legends.end())
            legends.push_back(layer->tiles()->legend);
    return legends;
}

std::vector<SpriteId> spritesOf(const Project& project, const std::vector<LegendId>& legends)
{
    QSet<SpriteId> used;
    const auto note = [&](SpriteId sprite) { used.insert(sprite); };
    for (const LegendId id : legends) {
        const Legend& legend = project.legends[id];
        forEachSpriteOfTile(legend.otherwise, note);
        for (const Tile& tile : legend.tiles)
            forEachSpriteOfTile(tile, note);
        for (const Transition& transition : legend.transitions)
            forEachSpriteOfTransition(transition, note);
    }
    std::vector<SpriteId> sprites(used.begin(), used.end());
    std::ranges::sort(sprites, {}, [&](SpriteId id) { return project.sprites.positionOf(id); });
    return sprites;
}

std::vector<SpriteId> spritesOf(const Project& project, const Level& level)
{
    std::vector<SpriteId> sprites = spritesOf(project, legendsOf(level));
    for (const Layer* layer : ruleLayers(level.layers))
        for (const PatternRule& rule : project.ruleSets[layer->rules()->rules].rules)
            forEachSpriteOfRule(rule, [&](SpriteId sprite) { sprites.push_back(sprite); });
    std::ranges::sort(sprites, {}, [&](SpriteId id) { return project.sprites.positionOf(id); });
    sprites.erase(std::unique(sprites.begin(), sprites.end()), sprites.end());
    return sprites;
}

QSet<SpriteId> spritesInUse(const Project& project)
{
    std::vector<LegendId> legends;
    for (const Legend& legend : project.legends)
        legends.push_back(legend.id);
    const std::vector<SpriteId> ofLegends = spritesOf(project, legends);
    QSet<SpriteId> used(ofLegends.begin(), ofLegends.end());
    used.unite({project.hero.begin(), project.hero.end()});
    for (const ObjectType& type : project.objectTypes)
        used.insert(type.model.sprite);
    for (const Level& level : project.levels)
        forEachLayer(level.layers, [&](const Layer& layer) {
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                used.insert(object.sprite);
        });
    for (const Prefab& prefab : project.prefabs)
        for (const LayerObject& part : prefab.objects)
            used.insert(part.object.sprite);
    for (const RuleSet& set : project.ruleSets)
        for (const PatternRule& rule : set.rules)
            forEachSpriteOfRule(rule, [&](SpriteId sprite) { used.insert(sprite); });
    used.remove({});
    return used;
}

} // namespace tilestride
