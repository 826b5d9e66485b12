#include "core/model/record_copier.h"

#include "core/base/limits.h"
#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include "core/model/project_records.h"
#include "core/model/shared_files.h"

#include <QSet>

namespace tilestride {

RecordCopier::RecordCopier(Project& target, Project source) : m_target(target), m_source(std::move(source))
{
    for (const Sprite& sprite : target.sprites)
        m_spritesByName.insert(sprite.name, sprite.id);
}

void RecordCopier::takeFrom(Project source)
{
    m_source = std::move(source);
    m_sprites.clear();
    m_legends.clear();
    m_ruleSets.clear();
}

void RecordCopier::allArt()
{
    for (const Sheet& each : m_source.sheets)
        sheet(each.id);
    for (const Sprite& each : m_source.sprites)
        sprite(each.id);
}

SheetId RecordCopier::sheet(SheetId id)
{
    Sheet wanted = m_source.sheets[id];
    const Sheet* same = m_target.sheets.findIf([&](const Sheet& sheet) {
        wanted.id = sheet.id;
        // Sheets that still wait for an image are different sheets.
        return sheet == wanted && (!sheet.image.isEmpty() || sheet.id == id);
    });
    return same ? same->id : m_target.sheets.add(m_source.sheets[id]);
}

SpriteId RecordCopier::sprite(SpriteId id)
{
    if (!id || m_sprites.contains(id))
        return m_sprites.value(id);
    Sprite wanted = m_source.sprites[id];
    for (Frame& frame : wanted.frames)
        frame.sheet = sheet(frame.sheet);
    for (const SpriteId namesake : m_spritesByName.values(wanted.name)) {
        wanted.id = namesake;
        if (m_target.sprites[namesake] == wanted)
            return m_sprites[id] = namesake;
    }
    wanted.id = id;
    const SpriteId added = m_target.sprites.add(wanted);
    m_spritesByName.insert(wanted.name, added);
    return m_sprites[id] = added;
}

Tile RecordCopier::tile(Tile tile)
{
    forEachSpriteOfTile(tile, [this](SpriteId& id) { id = sprite(id); });
    enumsOf(tile.properties);
    return tile;
}

LegendId RecordCopier::legend(LegendId id)
{
    if (m_legends.contains(id))
        return m_legends[id];
    const Legend& original = m_source.legends[id];
    Legend copy{.otherwise = tile(original.otherwise),
                .terrainSets = original.terrainSets,
                .hasTakenTerrains = original.hasTakenTerrains};
    for (const Tile& each : original.tiles)
        copy.tiles.add(tile(each));
    for (Transition transition : original.transitions) {
        forEachSpriteOfTransition(transition, [this](SpriteId& each) { each = sprite(each); });
        copy.transitions.add(std::move(transition));
    }
    return m_legends[id] = m_target.legends.add(std::move(copy));
}

RuleSetId RecordCopier::ruleSet(RuleSetId id)
{
    if (m_ruleSets.contains(id))
        return m_ruleSets[id];
    RuleSet copy = m_source.ruleSets[id];
    copy.id = {};
    changeRules(copy, [this](PatternRule& rule) {
        forEachSpriteOfRule(rule, [this](SpriteId& each) { each = sprite(each); });
    });
    return m_ruleSets[id] = m_target.ruleSets.add(std::move(copy));
}

void RecordCopier::objectType(const QString& name)
{
    const ObjectType* original = typeNamed(m_source.objectTypes, name);
    if (!original || typeNamed(m_target.objectTypes, name))
        return;
    ObjectType type = *original;
    type.model.sprite = sprite(type.model.sprite);
    m_target.objectTypes.push_back(type);
    enumsOf(type.model.properties);
}

void RecordCopier::enumsOf(const Properties& properties)
{
    for (const Property& property : properties)
        if (const Enum* used = enumNamed(m_source.enums, property.enumName);
            used && !enumNamed(m_target.enums, used->name))
            m_target.enums.push_back(*used);
}

void RecordCopier::prefab(PrefabId id)
{
    if (!m_source.prefabs.find(id) || m_target.prefabs.find(id))
        return;
    Prefab copy = m_source.prefabs[id];
    for (PrefabLayer& layer : copy.layers)
        layer.legend = legend(layer.legend);
    for (LayerObject& part : copy.objects)
        part.object.sprite = sprite(part.object.sprite);
    m_target.prefabs.add(std::move(copy));
}

Level RecordCopier::level(LevelId id)
{
    Level copy = m_source.levels[id];
    forEachLayer(copy.layers, [this](Layer& layer) {
        if (TileLayer* tiles = layer.tiles())
            tiles->legend = legend(tiles->legend);
        if (RuleLayer* rules = layer.rules())
            rules->rules = ruleSet(rules->rules);
        if (ImageLayer* image = layer.image(); image && image->sheet)
            image->sheet = sheet(image->sheet);
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            if (object.sprite)
                layer.objects()->objects.edit(object.id).sprite = sprite(object.sprite);
    });
    for (const ObjectType& type : std::as_const(m_source.objectTypes))
        objectType(type.model.type);
    for (const Enum& each : std::as_const(m_source.enums))
        enumsOf({{.enumName = each.name}});
    for (const PrefabCopy& placed : copy.copies)
        prefab(placed.prefab);
    if (m_target.hero == Poses{})
        std::ranges::transform(m_source.hero, m_target.hero.begin(), [this](SpriteId pose) { return sprite(pose); });
    return copy;
}

namespace {

/// Doors and references follow their levels.
Project withLevelIds(Project project, const QHash<LevelId, LevelId>& ids)
{
    const auto renewed = [&](LevelId id) { return ids.value(id, id); };
    changeExits(project, [&](Exit& exit) { exit.level = renewed(exit.level); });
    changeProperties(project, [&](Properties& properties, LevelId home) {
        changeReferences(properties, home, [&](Reference reference) {
            return Reference{renewed(reference.level), reference.object}.text(renewed(home));
        });
    });
    for (Level level : std::exchange(project.levels, {})) {
        level.id = renewed(level.id);
        project.levels.add(level);
    }
    return project;
}

} // namespace

Status copyLevels(Project& target, const Project& source, const std::vector<LevelId>& levels)
{
    if (target.levels.size() + std::ssize(levels) > limits::levels)
        return fail("limit", fmt(Tr::tr("a project holds at most %1 levels"), limits::levels));
    for (const LevelId id : levels)
        if (const Level* taken = levelNamed(target, source.levels[id].name))
            return fail("name-taken", fmt(Tr::tr("the project already has a level named “%1”"), taken->name));

    // The source may be a copy of the target.
    QHash<LevelId, LevelId> newIds;
    for (const LevelId id : levels)
        if (target.levels.find(id))
            newIds[id] = LevelId::make();
    RecordCopier copier(target, newIds.isEmpty() ? source : withLevelIds(source, newIds));
    for (const LevelId id : levels) {
        const LevelId added = target.levels.add(copier.level(newIds.value(id, id)));
        if (!target.startLevel)
            target.startLevel = added;
    }
    if (std::ssize(levels) == source.levels.size())
        copier.allArt();
    handOverSharedTexts(target, source);
    relinkExits(target);
    refreshGeneratedSprites(target);
    return {};
}

void dropUnusedLegends(Project& project)
{
    QSet<LegendId> used;
    for (const Level& level : project.levels)
        for (const LegendId legend : legendsOf(level))
            used.insert(legend);
    for (const Stamp& stamp : std::as_const(project.stamps))
        for (const StampPlane& plane : stamp.planes)
            used.insert(plane.legend);
    for (const Prefab& prefab : project.prefabs)
        for (const PrefabLayer& layer : prefab.layers)
            used.insert(layer.legend);
    project.legends.removeIf([&](const Legend& legend) { return !used.contains(legend.id); });
    QSet<RuleSetId> shown;
    for (const Level& level : project.levels)
        for (const Layer* layer : ruleLayers(level.layers))
            shown.insert(layer->rules()->rules);
    project.ruleSets.removeIf([&](const RuleSet& set) { return !shown.contains(set.id); });
}

} // namespace tilestride
