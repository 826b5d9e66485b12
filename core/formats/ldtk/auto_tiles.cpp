#include "core/formats/ldtk/auto_tiles.h"

#include "core/formats/ldtk/field_values.h"
#include "core/formats/ldtk/names.h"
#include "core/resolve/look_resolver.h"

namespace tilestride::ldtk {

namespace {

const Json& instanceOf(const Json& level, const Json& layer)
{
    return level["layerInstances"].itemWith("layerDefUid", layer["uid"]);
}

QSize cellsOfLayer(const Json& level, const Json& layer)
{
    return cellsOf(level, instanceOf(level, layer), layer["gridSize"].whole(1));
}

Cell cellNumbered(int number, QSize cells)
{
    return {number % cells.width(), number / cells.width()};
}

QSet<Cell> cellsWithTiles(const Json& level, const Json& layer)
{
    QSet<Cell> cells;
    for (const Json& tile : instanceOf(level, layer)["gridTiles"].items())
        cells.insert(cellNumbered(tile["d"].at(0).whole(), cellsOfLayer(level, layer)));
    return cells;
}

/// By cell number: 1 for those of a layer that can see a changed cell.
std::vector<char> cellsInSight(const QSet<Cell>& changed, int sight, QSize cells)
{
    std::vector<char> marks(areaOf(cells));
    for (const Cell cell : changed)
        forEachCell((rectOf(cell) + (QMargins() + sight)) & boundsOf(cells),
                    [&](Cell near) { marks[indexOf(near, cells)] = 1; });
    return marks;
}

/// A rule that is listed later is drawn earlier.
void sortForDrawing(Json::List& tiles, const Json& layer)
{
    QHash<int, int> ranks;
    for (const Json& group : layer["autoRuleGroups"].items())
        for (const Json& rule : group["rules"].items())
            ranks.insert(rule["uid"].whole(), -static_cast<int>(ranks.size()));
    std::ranges::stable_sort(tiles, {}, [&](const Json& tile) {
        const QPoint ruleAndCell = tile["d"].point();
        return std::pair(ranks.value(ruleAndCell.x()), ruleAndCell.y());
    });
}

} // namespace

AutoTiler::AutoTiler(const Definitions& definitions)
    : m_definitions(definitions), m_maker(definitions, RecordMaker::Purpose::Arithmetic)
{
}

Project AutoTiler::sceneOf(const Json& level, const Json& instance)
{
    const Json& layer = m_definitions.layer(instance["layerDefUid"]);
    const Json& source = m_definitions.sourceOf(layer);
    const Json& killer = m_definitions.layer(layer["autoTilesKilledByOtherLayerUid"]);
    RuleLayer rules{m_maker.rulesOf(layer, m_definitions.tilesetOf(layer, instance)), instance["seed"].whole()};
    for (const Json& group : instance["optionalRules"].items())
        rules.groupsOn.insert(idOfUid<RuleGroupId>(group.whole()));
    const int side = layer["gridSize"].whole();
    Level scene{.size = source.isNull() ? QSize(1, 1) : cellsOfLayer(level, source),
                .settings = {.tileSize = {side, side}}};
    Layer values = makeTileLayer(source["identifier"].text(), m_maker.legendOfValues(source), scene.size);
    const Json& csv = instanceOf(level, source)["intGridCsv"];
    std::vector<CellContent> row(scene.size.width());
    for (int y = 0; y < scene.size.height(); ++y) {
        for (int x = 0; x < scene.size.width(); ++x)
            row[x] =
                CellContent({static_cast<quint64>(std::max(0, csv.at(qsizetype{y} * scene.size.width() + x).whole()))});
        values.tiles()->cells.writeRow(y, row);
    }
    Layer blocking = makeTileLayer(killer["identifier"].text(), values.tiles()->legend, scene.size);
    for (const Cell cell : cellsWithTiles(level, killer))
        blocking.tiles()->cells.set(cell, CellContent({1}));
    scene.layers = {values, blocking, {.id = LayerId::make(), .content = rules}};
    if (const Json& biome = m_definitions["levelFields"].itemWith("uid", layer["biomeFieldUid"]); !biome.isNull())
        scene.properties = {{biome["identifier"].text(), PropertyType::Choice,
                             valueOfField(biome, level["fieldInstances"].itemWith("defUid", biome["uid"]), {})}};
    Project project = m_maker.project;
    project.startLevel = project.levels.add(std::move(scene));
    return project;
}

std::vector<AutoTiler::AutoTile> AutoTiler::tilesIn(const Project& scene, QSize cells, RuleArithmetic arithmetic) const
{
    const LevelView view(scene, scene.startLevel);
    RuleLayer layer = *view.level().layers.back().rules();
    layer.arithmetic = arithmetic;
    std::vector<AutoTile> tiles;
    for (const RuleSprite& each : RuleEngine(view, layer).spritesIn(view, BeyondEdges(view), boundsOf(cells)))
        tiles.push_back({scene.ruleSets[layer.rules].rules[each.rule].salt, static_cast<int>(indexOf(each.cell, cells)),
                         inPixels(each.cell, view.level().settings.tileSize) + each.shift,
                         RecordMaker::tileNumberOf(each.sprite), flipBitsOf(each.flips), each.opacity});
    return tiles;
}

AutoTiler::AutoTile AutoTiler::storedTile(const Json& tile)
{
    return {tile["d"].at(0).whole(), tile["d"].at(1).whole(), tile["px"].point(),
            tile["t"].whole(),       tile["f"].whole(),       tile["a"].number(1)};
}

AutoTiler::Agreement AutoTiler::agreementOf(const Json& level, const Json& instance)
{
    std::vector<AutoTile> stored;
    for (const Json& tile : instance["autoLayerTiles"].items())
        if (!tile["t"].isNull())
            stored.push_back(storedTile(tile));
    const Project scene = sceneOf(level, instance);
    const QSize cells = cellsOfLayer(level, m_definitions.layer(instance["layerDefUid"]));
    const auto byCell = [](const std::vector<AutoTile>& tiles) {
        QHash<int, QList<AutoTile>> stacks;
        for (const AutoTile& tile : tiles)
            stacks[tile.cell] << tile;
        return stacks;
    };
    std::optional<Agreement> best;
    for (const RuleArithmetic arithmetic :
         {RuleArithmetic::Current, RuleArithmetic::MirrorsRollAlike, RuleArithmetic::FirstMirrorOnly}) {
        const std::vector<AutoTile> fresh = tilesIn(scene, cells, arithmetic);
        if (fresh == stored)
            return {arithmetic};
        QHash<int, QList<AutoTile>> left = byCell(stored);
        int stale = 0;
        for (const auto stacks = byCell(fresh); const QList<AutoTile>& stack : stacks)
            stale += left.take(stack.first().cell) == stack ? 0 : 1;
        stale += static_cast<int>(left.size());
        // An older arithmetic has to explain most of the difference.
        if (!best || 2 * stale < best->staleCells)
            best = {arithmetic, stale};
    }
    return *best;
}

Json AutoTiler::recipeOf(const Json& level, const Json& instance) const
{
    const Json& layer = m_definitions.layer(instance["layerDefUid"]);
    const Json& source = m_definitions.sourceOf(layer);
    const Json& biome = m_definitions["levelFields"].itemWith("uid", layer["biomeFieldUid"]);
    const Tileset* tileset = m_definitions.tilesetOf(layer, instance);
    const auto dimensions = [&](const Json& each) { return toQt(plain(cellsOfLayer(level, each))); };
    Json::List recipe{
        layer["gridSize"], layer["autoTilesKilledByOtherLayerUid"],
        source["uid"],     tileset ? tileset->uid : -1,
        instance["seed"],  instance["optionalRules"],
        dimensions(layer), dimensions(source),
        biome["uid"],      plainValuesOf(biome, level["fieldInstances"].itemWith("defUid", biome["uid"]))};
    for (const Json& value : source["intGridValues"].items())
        if (value["groupUid"].whole() != 0)
            recipe.insert(recipe.end(), {value["value"], value["groupUid"]});
    for (Json group : layer["autoRuleGroups"].items()) {
        group.remove("name");
        if (!group["rules"].items().empty())
            recipe.push_back(group);
    }
    return recipe;
}

Json AutoTiler::tilesFor(const Json& level, const Json& instance, RuleArithmetic arithmetic, const AutoTiler& former,
                         const Json& formerLevel)
{
    const Json& layer = m_definitions.layer(instance["layerDefUid"]);
    const Json& source = m_definitions.sourceOf(layer);
    const Json& killer = m_definitions.layer(layer["autoTilesKilledByOtherLayerUid"]);
    const Json& formerInstance = instanceOf(formerLevel, layer);
    const Json& stored = formerInstance["autoLayerTiles"];
    const bool hasSameRecipe =
        !formerInstance.isNull() && former.recipeOf(formerLevel, formerInstance) == recipeOf(level, instance);
    QSet<Cell> changed;
    if (hasSameRecipe) {
        const Json& before = instanceOf(formerLevel, source)["intGridCsv"];
        const Json& after = instanceOf(level, source)["intGridCsv"];
        for (int cell = 0, count = before == after ? 0 : static_cast<int>(after.items().size()); cell < count; ++cell)
            if (before.at(cell).whole() != after.at(cell).whole())
                changed.insert(cellNumbered(cell, cellsOfLayer(level, source)));
        const QSet<Cell> killed = cellsWithTiles(level, killer);
        const QSet<Cell> wereKilled = cellsWithTiles(formerLevel, killer);
        changed += (killed | wereKilled) - (killed & wereKilled);
        if (changed.isEmpty())
            return stored;
    }
    const Tileset* tileset = m_definitions.tilesetOf(layer, instance);
    if (!tileset || !m_definitions.hasRules(layer))
        return Json::List();
    const QSize cells = cellsOfLayer(level, layer);
    int sight = 0;
    for (const Json& group : layer["autoRuleGroups"].items())
        for (const Json& rule : group["rules"].items())
            sight = std::max(sight, rule["size"].whole() / 2);
    const std::vector<char> near = cellsInSight(changed, sight, cells);
    const auto isRedone = [&](int cell) {
        return !hasSameRecipe || (cell >= 0 && cell < std::ssize(near) && near[cell]);
    };
    const bool hasAlpha =
        stored.items().empty() || !hasSameRecipe ? !m_definitions.isOlderThan({1, 3, 1}) : stored.at(0).has("a");
    Json::List tiles;
    std::ranges::copy_if(stored.items(), std::back_inserter(tiles),
                         [&](const Json& tile) { return !isRedone(tile["d"].at(1).whole()); });
    for (const AutoTile& tile : tilesIn(sceneOf(level, instance), cells, arithmetic)) {
        if (!isRedone(tile.cell))
            continue;
        tiles.emplace_back(Json::Members{{"px", tile.place},
                                         {"src", tileset->cornerOf(tile.number)},
                                         {"f", tile.flips},
                                         {"t", tile.number},
                                         {"d", QPoint(tile.rule, tile.cell)}});
        if (hasAlpha || tile.opacity < 1)
            tiles.back().edit("a") = tile.opacity;
    }
    sortForDrawing(tiles, layer);
    return tiles;
}

} // namespace tilestride::ldtk
