#include "core/formats/ldtk/layer_book.h"

#include "core/base/limits.h"
#include "core/formats/ldtk/rule_writer.h"
#include "core/formats/ldtk/shared_settings.h"
#include "core/model/layer_cells.h"

namespace tilestride::ldtk {

namespace {

bool hasArt(const Legend& legend)
{
    return !legend.transitions.empty() ||
           legend.tiles.findIf([](const Tile& tile) { return tile.looks && !tile.looks->empty(); });
}

std::set<LegendId> legendsOfSlot(const Slot& slot)
{
    std::set<LegendId> legends;
    for (const LayerUse* use : slot.allUses())
        if (use->layer.tiles())
            legends.insert(use->layer.tiles()->legend);
    return legends;
}

} // namespace

LayerBook::LayerBook(Job& job, const std::vector<Slot>& layers, TilesetBook& tilesets)
    : m_job(job), m_tilesets(tilesets), m_stacker(job, tilesets)
{
    sortIntoKinds(layers);
    for (const Slot& slot : m_slots)
        if (slot.kind == SlotKind::IntGrid)
            m_values.emplace(slot.uid, ValueTable(job, slot));
    for (Slot& slot : m_slots)
        chooseTileset(slot);
    if (std::ssize(m_slots) > limits::layers)
        job.refuse("limit", fmt(Tr::tr("LDtk's levels share their layers, and these have more than %1 different ones"),
                                limits::layers));
}

bool LayerBook::holdsValues(const Slot& slot, const std::vector<Slot>& all) const
{
    for (const Slot& other : all)
        if (const LayerUse* rules = leadingRules(other);
            rules &&
            slotReadAs(all, m_job, *rules, m_job.project.ruleSets[rules->layer.rules()->rules].source) == &slot)
            return true;
    std::vector<SpriteId> sprites;
    bool isMeant = false;
    for (const LegendId id : legendsOfSlot(slot)) {
        const Legend& legend = m_job.project.legends[id];
        isMeant = isMeant || !legend.transitions.empty() || legend.tiles.findIf(hasMeaning);
        for (const Tile& tile : legend.tiles)
            if (!sprites.emplace_back(onlySprite(tile)))
                return true;
    }
    return isMeant && !m_tilesets.ownTilesetWith(sprites, slot.grid);
}

/// A new layer whose tiles mean something is an IntGrid, with its art on a layer above.
void LayerBook::sortIntoKinds(const std::vector<Slot>& layers)
{
    for (const Slot& slot : layers) {
        m_slots.push_back(slot);
        if (slot.kind != SlotKind::Tiles || !slot.definition.isNull() || !holdsValues(slot, layers))
            continue;
        m_slots.back().kind = SlotKind::IntGrid;
        if (std::ranges::none_of(legendsOfSlot(slot),
                                 [this](LegendId id) { return hasArt(m_job.project.legends[id]); }))
            continue;
        Slot& art = m_slots.emplace_back(slot);
        art.isArtOfValues = true;
        art.name += "_art";
        art.uid = m_job.uids.uidFor(fmt("art %1", slot.uid));
        m_job.lose(Tr::tr("that art follows the tiles (it is drawn into layers of its own, above hidden IntGrids)"));
    }
}

std::vector<SpriteId> LayerBook::spritesOfRules(const RuleSet& set) const
{
    std::vector<SpriteId> sprites;
    for (const PatternRule& rule : set.rules)
        forEachSpriteOfRule(rule, [&](SpriteId sprite) { sprites.push_back(sprite); });
    return sprites;
}

const LayerUse* LayerBook::leadingRules(const Slot& slot) const
{
    const LayerUse* leading = nullptr;
    for (const auto& [level, uses] : slot.uses) {
        const LayerUse* use = slot.rulesIn(level);
        const RuleSet* saved = use ? m_job.saved.ruleSets.find(use->layer.rules()->rules) : nullptr;
        if (use && (!saved || *saved != m_job.project.ruleSets[saved->id]))
            return use;
        leading = leading ? leading : use;
    }
    return leading;
}

void LayerBook::chooseTileset(Slot& slot)
{
    const Tileset* own = m_job.definitions.tilesetOf(slot.definition);
    const Tileset*& tileset = m_tilesetOfSlot[slot.uid] = own ? m_tilesets.find(own->uid) : nullptr;
    if (const LayerUse* rules = leadingRules(slot)) {
        const RuleSet& set = m_job.project.ruleSets[rules->layer.rules()->rules];
        const Slot* source = slotReadAs(m_slots, m_job, *rules, set.source);
        const bool readsValues = source && source->kind == SlotKind::IntGrid;
        const Slot* blocker = slotReadAs(m_slots, m_job, *rules, set.blockedBy);
        const int ownGrid = slot.grid;
        if (readsValues && slot.kind == SlotKind::AutoLayer)
            slot.grid = rules->layer.rules()->cellSize.value_or(QSize(source->grid, source->grid)).width();
        const auto hasOtherRules = [&](const LayerUse* use) { return use->layer.rules()->rules != set.id; };
        const auto canSay = [&](const RuleSet& said) {
            return canSayAll(m_job, {slot, m_values.at(source->uid), m_tilesets, tileset}, said);
        };
        RuleSet patterns = set;
        changeRules(patterns, [](PatternRule& rule) { rule.choices.clear(); });
        const bool isNew = slot.definition.isNull();
        const bool mayStay = !isNew || (readsValues && (!blocker || blocker->kind == SlotKind::Tiles) &&
                                        std::ranges::none_of(slot.allUses(), hasOtherRules) && canSay(patterns));
        if (mayStay && !tileset) {
            const auto isFlipped = [](const PatternRule& rule) {
                return std::ranges::any_of(rule.choices, [](const RuleChoice& choice) {
                    return std::ranges::any_of(choice, &RulePart::flips);
                });
            };
            tileset = set.rules.findIf(isFlipped) ? nullptr : m_tilesets.tilesetWith(spritesOfRules(set), slot.grid);
            tileset = tileset ? tileset : m_tilesets.addTilesetOfRules(set, slot.name, slot.grid);
        }
        if (mayStay && (!isNew || canSay(set)))
            return;
        slot.kind = SlotKind::Tiles;
        slot.grid = ownGrid;
        tileset = nullptr;
        m_job.note(fmt(Tr::tr("LDtk cannot say the rules of “%1”, so they become plain tiles"), slot.name));
    }
    if (slot.kind == SlotKind::Tiles && !tileset)
        tileset = m_stacker.tilesetFor(slot);
}

const Tileset* LayerBook::tilesetOfUse(const Slot& slot, const LayerUse& use) const
{
    const Tileset* usual = m_tilesetOfSlot.value(slot.uid);
    std::vector<SpriteId> sprites =
        use.layer.rules() ? spritesOfRules(m_job.project.ruleSets[use.layer.rules()->rules]) : std::vector<SpriteId>();
    if (const TileLayer* tiles = use.layer.tiles();
        tiles && slot.kind == SlotKind::Tiles && !m_job.project.legends[tiles->legend].tiles.empty())
        sprites = {onlySprite(m_job.project.legends[tiles->legend].tiles.at(0))};
    if (sprites.empty() || slot.definition.isNull() || (usual && m_tilesets.tileOf(sprites.front(), *usual)))
        return usual;
    const Tileset* other = m_tilesets.ownTilesetWith({sprites.front()}, slot.grid);
    return other ? other : usual;
}

void LayerBook::describeRules(Json& record, const Slot& slot, const FieldList& levelFields)
{
    const LayerUse* rules = slot.kind == SlotKind::Tiles ? nullptr : leadingRules(slot);
    if (!rules) {
        if (slot.kind == SlotKind::IntGrid)
            record.edit("autoRuleGroups") = Json::List();
        return;
    }
    const RuleSet& set = m_job.project.ruleSets[rules->layer.rules()->rules];
    const Slot* source = slotReadAs(m_slots, m_job, *rules, set.source);
    const Slot* blocker = slotReadAs(m_slots, m_job, *rules, set.blockedBy);
    const bool readsValues =
        source && source->kind == SlotKind::IntGrid && (slot.kind == SlotKind::AutoLayer || source == &slot);
    if (!readsValues) {
        if (!set.source.isEmpty())
            m_job.note(fmt(
                Tr::tr("the rules of “%1” do not read an IntGrid that LDtk lets them read, so they stay as they were"),
                slot.name));
        return;
    }
    record.set({{"autoRuleGroups",
                 ruleGroupsOf(m_job, {slot, m_values.at(source->uid), m_tilesets, tilesetOfUse(slot, *rules)}, set)},
                {"autoTilesKilledByOtherLayerUid", blocker && blocker->kind == SlotKind::Tiles ? blocker->uid : Json()},
                {"biomeFieldUid", levelFields.uidOf(set.biomeProperty)}});
    if (slot.kind == SlotKind::AutoLayer)
        record.edit("autoSourceLayerDefUid") = source->uid;
    if (blocker && blocker->kind != SlotKind::Tiles)
        m_job.note(
            fmt(Tr::tr("only a layer of a tileset's tiles can block rules in LDtk, so nothing blocks those of “%1”"),
                slot.name));
    if (!set.biomeProperty.isEmpty() && levelFields.uidOf(set.biomeProperty).isNull())
        m_job.note(fmt(Tr::tr("no level has the property “%1”, so the rules of “%2” go by none"), set.biomeProperty,
                       slot.name));
    if (set.seesNeighbours &&
        m_job.project.levels.findIf([](const Level& level) { return level.settings.place.has_value(); })) {
        m_job.note(Tr::tr("LDtk's rules do not look into neighbouring levels, so that is turned off"));
        m_job.settled.ruleSets.edit(set.id).seesNeighbours = false;
    }
    for (const auto& [level, uses] : slot.uses)
        if (!slot.rulesIn(level))
            m_job.note(fmt(
                Tr::tr(
                    "in LDtk, the rules of “%1” run in every level; hide their layer in “%2” instead of deleting it"),
                slot.name, uses.front().level->name));
    for (const LayerUse* use : slot.allUses())
        if (use->layer.rules() && use->layer.rules()->rules != set.id &&
            tilesetOfUse(slot, *use) == tilesetOfUse(slot, *rules)) {
            m_job.note(fmt(Tr::tr("LDtk's levels share their rules, so “%1” has those of “%2” in all of them"),
                           slot.name, rules->level->name));
            findLayer(m_job.settled.levels.edit(use->level->id).layers, use->layer.id)->rules()->rules = set.id;
        }
}

Json::List LayerBook::definitions(const FieldList& levelFields)
{
    QStringList wanted;
    for (const Slot& slot : m_slots)
        if (const auto uses = slot.allUses();
            !slot.definition.isNull() && std::ranges::all_of(uses, [&](const LayerUse* use) {
                return use->part != 0 || use->layer.name == slot.name;
            }))
            wanted << slot.name;
    Identifiers names = m_job.identifiers(m_job.definitions.layers(), wanted);
    Json::List all;
    for (const Slot& slot : m_slots) {
        const SharedSettings shared = sharedSettingsOf(m_job, slot);
        const Tileset* tileset = m_tilesetOfSlot.value(slot.uid);
        const QString identifier =
            slot.isArtOfValues ? names.take(slot.name) : m_job.identifierOf(names, shared.name, slot.definition);
        const auto lag = [](double parallax) { return withThreeDecimals(std::clamp(1 - parallax, -1.0, 1.0)); };
        Json& record = all.emplace_back(Json::Members{{"identifier", identifier},
                                                      {"type", slotKindNames.at(static_cast<int>(slot.kind))},
                                                      {"uid", slot.uid},
                                                      {"gridSize", slot.grid},
                                                      {"displayOpacity", withThreeDecimals(shared.opacity)},
                                                      {"pxOffsetX", shared.offset.x()},
                                                      {"pxOffsetY", shared.offset.y()},
                                                      {"parallaxFactorX", lag(shared.parallax.x())},
                                                      {"parallaxFactorY", lag(shared.parallax.y())},
                                                      {"tilesetDefUid", tileset ? tileset->uid : Json()}});
        m_job.lose(Feature::LayerNames,
                   identifier.compare(QString(shared.name).replace(u' ', u'_'), Qt::CaseInsensitive) != 0 &&
                       slot.definition["identifier"] != identifier && !slot.isArtOfValues);
        m_job.lose(Feature::LayerSettings,
                   std::abs(1 - shared.parallax.x()) > 1 || std::abs(1 - shared.parallax.y()) > 1);
        if (slot.kind == SlotKind::IntGrid)
            record.set(m_values.at(slot.uid).members());
        describeRules(record, slot, levelFields);
    }
    std::ranges::reverse(all);
    return all;
}

void LayerBook::nameLosses(const Slot& slot, const LayerUse& use)
{
    const Layer& layer = use.layer;
    m_job.lose(Feature::LayerLocks, layer.locked);
    m_job.lose(Tr::tr("the tints and blends among the layer settings"), layer.tint || layer.blend != Blend::Normal);
    m_job.lose(Tr::tr("drawing by depth, among the layer settings"), layer.byDepth && slot.definition.isNull());
    m_job.lose(Tr::tr("the properties of layers"), !layer.properties.empty());
    if (slot.kind != SlotKind::IntGrid || !layer.tiles())
        return;
    const bool isDrawn = hasArt(m_job.project.legends[layer.tiles()->legend]);
    m_job.lose(Tr::tr("the art of an IntGrid's values (rules can draw it)"), isDrawn && !slot.definition.isNull());
    m_job.lose(Tr::tr("the flips of an IntGrid's values"), layer.tiles()->cells.flipsInUse() != 0);
}

/// A layer's cells in LDtk cover the level's pixels from its own offset, and ours cover the level's whole cells.
void LayerBook::nameCellsCutOff(const Slot& slot, const std::vector<LayerUse>& uses, QSize cells)
{
    const Level& level = *uses.front().level;
    const auto tell = [&] {
        m_job.note(fmt(Tr::tr("cells of “%1” that lie over the edge of “%2” are cut off"), slot.name, level.name));
    };
    for (const LayerUse& use : uses)
        if (const TileLayer* tiles = use.layer.tiles();
            tiles && tiles->cells.size() != cells &&
            tiles->cells.copied(boundsOf(cells)).copied(tiles->cells.bounds()) != tiles->cells)
            tell();
    const Json kept = m_job.read.levels.value(level.id);
    const Json& instance = kept["layerInstances"].itemWith("layerDefUid", slot.uid);
    const QSize former = cellsOf(kept, instance, slot.grid);
    if (instance.isNull() || former == cells)
        return;
    const QRect shown = boundsOf(cellsToCover(m_job.read.project.levels[level.id], {slot.grid, slot.grid}));
    const auto isUnseen = [&](qsizetype cell) {
        return !shown.contains(static_cast<int>(cell % former.width()), static_cast<int>(cell / former.width()));
    };
    for (qsizetype cell = 0; cell < std::ssize(instance["intGridCsv"].items()); ++cell)
        if (instance["intGridCsv"].at(cell).whole() > 0 && isUnseen(cell))
            return tell();
    if (std::ranges::any_of(instance["gridTiles"].items(),
                            [&](const Json& tile) { return isUnseen(tile["d"].at(0).whole()); }))
        tell();
}

void LayerBook::describeContent(Json& instance, const Slot& slot, int level, QSize cells, EntityBook& entities)
{
    static const std::vector<LayerUse> none;
    const std::vector<LayerUse>& uses = slot.uses.contains(level) ? slot.uses.at(level) : none;
    const Tileset* tileset = uses.empty() ? nullptr : tilesetOfUse(slot, uses.front());
    if (!uses.empty())
        instance.edit("overrideTilesetUid") = tileset != m_tilesetOfSlot.value(slot.uid) ? tileset->uid : Json();
    if (slot.kind == SlotKind::Entities)
        instance.edit("entityInstances") = uses.empty() ? Json::List() : entities.entitiesOf(uses.front(), slot.grid);
    if (slot.kind == SlotKind::Tiles) {
        instance.edit("gridTiles") = m_stacker.tilesOf(slot, uses, tileset, cells);
        for (const LayerUse& use : uses)
            if (use.layer.tiles() && tileset && !slot.isArtOfValues)
                m_tilesets.addLegend(*tileset, use.layer.tiles()->legend);
    }
    if (slot.kind == SlotKind::IntGrid) {
        const TileLayer* tiles = uses.empty() ? nullptr : uses.back().layer.tiles();
        Json::List& csv = instance.edit("intGridCsv").editItems();
        csv.reserve(areaOf(cells));
        forEachCell(boundsOf(cells), [&](Cell cell) {
            csv.emplace_back(tiles ? m_values.at(slot.uid).numberOf(tiles->legend, tiles->cells.at(cell).tile()) : 0);
        });
    }
    if (const LayerUse* rules = slot.kind == SlotKind::Tiles ? nullptr : slot.rulesIn(level)) {
        const RuleSet& set = m_job.project.ruleSets[rules->layer.rules()->rules];
        Json::List optional;
        for (const RuleGroup& group : set.groups)
            if (rules->layer.rules()->groupsOn.contains(group.id))
                optional.emplace_back(uidOfGroup(m_job, slot, set, group));
        instance.set({{"optionalRules", optional}, {"seed", rules->layer.rules()->seed}});
    }
}

Json::List LayerBook::instancesOf(int level, const Json& record, EntityBook& entities, PlayFacts::OfLevel& facts)
{
    Json::List all;
    for (const Slot& slot : m_slots) {
        const auto found = slot.uses.find(level);
        const bool hasArtAbove = &slot != &m_slots.back() && (&slot)[1].isArtOfValues;
        Json& instance = all.emplace_back(Json::Members{
            {"iid", iidFor(idOfLayer(slot.uid, 0).value, facts.level.id.value)}, {"layerDefUid", slot.uid}});
        QPoint offset = m_job.read.levels.value(facts.level.id)["layerInstances"]
                            .itemWith("layerDefUid", slot.uid)
                            .pair("pxOffset");
        if (found != slot.uses.end()) {
            const std::vector<LayerUse>& uses = found->second;
            offset = offsetOfInstance(m_job, slot, uses.front());
            const bool shows = slot.rulesIn(level)
                                   ? uses.front().layer.visible
                                   : std::ranges::any_of(uses, [](const LayerUse& use) { return use.layer.visible; });
            instance.edit("visible") = shows && !hasArtAbove;
            for (const LayerUse& use : uses) {
                nameLosses(slot, use);
                facts.layers.push_back({slot.uid, use.part, use.layer});
                facts.layers.back().layer.byDepth = use.layer.byDepth && !slot.definition.isNull();
                facts.layers.back().layer.solid = use.layer.solid && !slot.isArtOfValues && !use.layer.rules();
            }
        } else {
            if (slot.kind == SlotKind::AutoLayer)
                instance.edit("visible") = false;
            if (const Level* saved = m_job.saved.levels.find(facts.level.id);
                saved && layerNamed(saved->layers, slot.name))
                m_job.note(
                    fmt(Tr::tr("LDtk's levels share their layers, so “%1” is only emptied or hidden where it was "
                               "deleted; tick Change in every level to delete it for good"),
                        slot.name));
        }
        instance.set({{"pxOffsetX", offset.x()}, {"pxOffsetY", offset.y()}});
        const QSize cells = cellsOf(record, instance, slot.grid);
        instance.set({{"__cWid", cells.width()}, {"__cHei", cells.height()}});
        m_cells += slot.kind == SlotKind::Entities ? 0 : areaOf(cells);
        if (m_cells > limits::ldtkCells)
            m_job.refuse("limit", fmt(Tr::tr("an LDtk project has at most %1 cells in all the layers of its levels"),
                                      limits::ldtkCells));
        if (found != slot.uses.end())
            nameCellsCutOff(slot, found->second, cells);
        if (!m_job.error)
            describeContent(instance, slot, level, cells, entities);
    }
    std::ranges::reverse(all);
    return all;
}

void LayerBook::addValuesTo(PlayFacts& facts) const
{
    for (const auto& [uid, table] : m_values)
        facts.values[uid] = {table.values().begin(), table.values().end()};
}

} // namespace tilestride::ldtk
