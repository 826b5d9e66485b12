#include "core/review/project_taking.h"

#include "core/edits/prefab_edits.h"
#include "core/edits/tile_edits.h"
#include "core/edits/type_edits.h"
#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include "core/model/record_copier.h"
#include "core/review/needed_records.h"
#include "core/review/table_taking.h"

namespace tilestride {

namespace {

class ProjectTaker {
public:
    ProjectTaker(Project& project, const Project& source) : m_project(project), m_source(source) {}

    Status take(Parts parts)
    {
        const LegendId legend = parts.front().legend;
        switch (parts.front().kind) {
        case Part::OfTransition:
            takeRecords(m_project.legends.edit(legend).transitions, m_source.legends[legend].transitions,
                        idsOfParts<TransitionId>(parts));
            return {};
        case Part::OfTerrains:
            takeRecords(m_project.legends.edit(legend).terrainSets, m_source.legends[legend].terrainSets,
                        idsOfParts<TerrainSetId>(parts));
            return {};
        case Part::OfLegend:
            m_project.legends.edit(legend).otherwise = m_source.legends[legend].otherwise;
            return {};
        case Part::OfTile:
            return takeTiles(legend, idsOfParts<TileId>(parts));
        case Part::OfSprite:
            return takeArt(&Project::sprites, idsOfParts<SpriteId>(parts), spritesInUse, Tr::tr("a sprite"));
        case Part::OfSheet:
            return takeArt(&Project::sheets, idsOfParts<SheetId>(parts), sheetsInUse, Tr::tr("a sheet"));
        default:
            for (const Part& part : parts) {
                if (part.kind == Part::ProjectSetting && part.key == "startLevel" &&
                    !m_project.levels.find(m_source.startLevel))
                    return fail("gone", Tr::tr("that level is no longer there"));
                takeDefinition(part);
            }
            return {};
        }
    }

private:
    Status takeTiles(LegendId legend, const QSet<TileId>& ids)
    {
        completeAfterTaking(m_project, m_source);
        for (const TileId id : ids) {
            const Tile* own = m_project.legends.find(legend) ? m_project.legends[legend].tiles.find(id) : nullptr;
            if (!own || m_source.legends[legend].tiles.find(id))
                continue;
            if (const std::vector<LevelUse> uses = usesOfTile(m_project, legend, id); !uses.empty())
                return fail("in-use", fmt(Tr::tr("the tile %1 is still painted, first at %2 in “%3”"), own->name,
                                          uses.front().use.first, m_project.levels[uses.front().level].name));
            EditState state{m_project, m_project.startLevel};
            removeTile(state, legend, id, {});
            const auto usersIn = [legend](const Project& version) {
                return std::tie(version.stamps, version.prefabs, version.ruleSets, version.legends[legend].transitions,
                                version.legends[legend].terrainSets);
            };
            if (usersIn(state.project) != usersIn(m_project))
                return fail(
                    "in-use",
                    fmt(Tr::tr("the tile %1 is still used by a prefab, a stamp, a rule, a transition or a terrain set"),
                        own->name));
            m_project = state.project;
        }
        takeRecords(m_project.legends.edit(legend).tiles, m_source.legends[legend].tiles, ids);
        return {};
    }

    template <typename Record, typename Key>
    Status takeArt(Table<Record> Project::*table, const QSet<Key>& ids, QSet<Key> (*inUse)(const Project&),
                   const QString& what)
    {
        completeAfterTaking(m_project, m_source);
        const QSet<Key> used = inUse(m_project);
        if (std::ranges::any_of(ids, [&](Key id) { return used.contains(id) && !(m_source.*table).find(id); }))
            return fail("in-use", fmt(Tr::tr("this would take away %1 that is still in use"), what));
        takeRecords(m_project.*table, m_source.*table, ids);
        return {};
    }

    void takeDefinition(const Part& part)
    {
        const int digit = static_cast<int>(part.id);
        if (part.kind == Part::OfRules && m_source.ruleSets.find({part.id}))
            takeRecords(m_project.ruleSets, m_source.ruleSets, {{part.id}});
        else if (part.kind == Part::OfType)
            takeNamed(m_project.objectTypes, m_source.objectTypes, part.key,
                      [](const ObjectType& type) { return type.model.type; });
        else if (part.kind == Part::OfEnum && !enumNamed(m_source.enums, part.key) &&
                 enumNamed(m_project.enums, part.key))
            removeEnum(m_project, part.key);
        else if (part.kind == Part::OfEnum)
            takeNamed(m_project.enums, m_source.enums, part.key, &Enum::name);
        else if (part.kind == Part::OfPrefab && !m_source.prefabs.find({part.id}) && m_project.prefabs.find({part.id}))
            removePrefab(m_project, {part.id});
        else if (part.kind == Part::OfPrefab)
            takeRecords(m_project.prefabs, m_source.prefabs, {{part.id}});
        else if (part.kind == Part::OfStamp && m_source.stamps.contains(digit))
            m_project.stamps[digit] = m_source.stamps[digit];
        else if (part.kind == Part::OfStamp)
            m_project.stamps.remove(digit);
        else
            takeSettingOrOrder(part);
    }

    void takeSettingOrOrder(const Part& part)
    {
        if (part.key == "startLevel")
            m_project.startLevel = m_source.startLevel;
        else if (part.key == "exportOnSave")
            m_project.exportOnSave = m_source.exportOnSave;
        else if (part.key == "gameCommand")
            m_project.gameCommand = m_source.gameCommand;
        else if (part.key == "exports")
            m_project.exports = m_source.exports;
        else if (part.key == "hero")
            m_project.hero = m_source.hero;
        else if (part.key == "levels")
            takeOrder(m_project.levels, m_source.levels);
        else if (part.key == "tiles")
            takeOrder(m_project.legends.edit(part.legend).tiles, m_source.legends[part.legend].tiles);
        else if (part.key == "transitions")
            takeOrder(m_project.legends.edit(part.legend).transitions, m_source.legends[part.legend].transitions);
    }

    Project& m_project;
    const Project& m_source;
};

} // namespace

Status takeInProject(Project& project, const Project& source, Parts parts)
{
    return ProjectTaker(project, source).take(parts);
}

void completeAfterTaking(Project& project, const Project& source)
{
    bringNeededRecords(project, source);
    Project used = project;
    dropUnusedLegends(used);
    project.legends.removeIf(
        [&](const Legend& legend) { return !used.legends.find(legend.id) && !source.legends.find(legend.id); });
    project.ruleSets.removeIf(
        [&](const RuleSet& set) { return !used.ruleSets.find(set.id) && !source.ruleSets.find(set.id); });
    relinkExits(project);
    refreshGeneratedSprites(project);
}

} // namespace tilestride
