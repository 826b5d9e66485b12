#include "core/edits/rule_presets.h"

#include "core/edits/cell_edits.h"
#include "core/edits/rule_edits.h"
#include "core/formats/legend/legend_file.h"
#include "core/model/record_copier.h"

#include <QRegularExpression>

namespace tilestride {

namespace {

class PresetMaker {
public:
    PresetMaker(EditState& state, std::vector<TileId> tiles)
        : m_project(state.project), m_level(state.project.levels[state.level]), m_cell(latticeOfLayer(state).boxSize()),
          m_tiles(std::move(tiles)), m_walls(likelyTilesFor(state, RulePreset::WallShadows))
    {
        for (const TileId tile : m_tiles)
            if (std::ranges::count(m_walls, tile) == 0)
                m_walls.push_back(tile);
    }

    /// The light comes from the top left.
    std::vector<PatternRule> shadows()
    {
        const auto shadow = [&](const QString& name, const QString& sprite, const std::vector<QPoint>& walls) {
            PatternRule rule{.name = name,
                             .pattern = {{.tiles = m_tiles, .negated = true}},
                             .choices = {{partOf(sprite)}},
                             .opacity = 0.35};
            for (const QPoint at : walls)
                rule.pattern.push_back({.at = at, .tiles = m_tiles});
            return rule;
        };
        return {shadow(Tr::tr("In a corner"), "Shadow in a corner", {{0, -1}, {-1, 0}}),
                shadow(Tr::tr("Below a wall"), "Shadow below", {{0, -1}, {-1, -1}}),
                shadow(Tr::tr("Below its left end"), "Shadow below an end", {{0, -1}}),
                shadow(Tr::tr("Beside a wall"), "Shadow beside", {{-1, 0}, {-1, -1}}),
                shadow(Tr::tr("Beside its top end"), "Shadow beside an end", {{-1, 0}}),
                shadow(Tr::tr("Past a corner"), "Shadow past a corner", {{-1, -1}})};
    }

    std::vector<PatternRule> scattered(const QString& name, const QStringList& sprites, double chance,
                                       std::optional<RuleNoise> noise)
    {
        PatternRule rule{.name = name, .pattern = {{.tiles = m_tiles}}, .chance = chance, .noise = noise};
        // From the side, plants stand on the ground and not in it.
        const bool isSideOn = m_level.isSideOn();
        if (isSideOn)
            rule.pattern = {{.at = {0, 1}, .tiles = m_tiles}, {.tiles = m_walls, .negated = true}};
        for (const QString& sprite : sprites)
            for (const unsigned flips : {0U, unsigned{FlipHorizontal}})
                rule.choices.push_back({partOf(sprite + (isSideOn ? " from the side" : ""), flips)});
        rule.chance *= isSideOn ? 2 : 1;
        return {rule};
    }

private:
    RulePart partOf(const QString& name, unsigned flips = 0)
    {
        static const Project decor = readLegend(":/art/decor.json").value().project;
        Project source = decor;
        Sprite& sprite =
            source.sprites.edit(decor.sprites.findIf([&](const Sprite& each) { return each.name == name; })->id);
        if (!m_level.settings.tiling.isSquare()) { // It has to stay within the diamond or the hexagon.
            const int side = std::min(m_cell.width(), m_cell.height()) * 3 / 4 + 1;
            sprite.size = QSize(side, side);
            sprite.offset = {(m_cell.width() - side) / 2, (m_cell.height() - side) / 2};
            sprite.forCell = m_cell;
        }
        return {.sprite = RecordCopier(m_project, source).sprite(sprite.id), .flips = flips};
    }

    Project& m_project;
    Level m_level;
    QSize m_cell;
    std::vector<TileId> m_tiles;
    std::vector<TileId> m_walls;
};

} // namespace

QString nameOfPreset(RulePreset preset)
{
    return std::array{Tr::tr("Wall shadows"), Tr::tr("Scattered flowers"), Tr::tr("Grass tufts")}.at(
        static_cast<int>(preset));
}

std::vector<TileId> likelyTilesFor(const EditState& state, RulePreset preset)
{
    const Level& level = state.project.levels[state.level];
    const Layers layers = effectiveTileLayers(level.layers);
    const Layer& layer = *std::ranges::find(layers, state.layer, &Layer::id);
    const auto uses = layer.tiles()->cells.uses();
    std::vector<TileId> walls;
    std::pair<std::pair<bool, qint64>, TileId> ground;
    for (const Tile& tile : state.project.legends[layer.tiles()->legend].tiles) {
        const auto isCalled = [&](const char* words) {
            return tile.name.contains(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
        };
        const bool blocks = passageOn(layer, tile) == Passage::Blocked;
        if (blocks && tile.looks != Looks() && !isCalled("water|sea|lava|pit|void|river|pool|pond|lake|ocean|deep"))
            walls.push_back(tile.id);
        if (blocks == level.isSideOn() && uses.contains(tile.id))
            ground = std::max(ground, {{isCalled("grass"), uses[tile.id].count}, tile.id});
    }
    return preset == RulePreset::WallShadows ? walls
           : ground.second                   ? std::vector{ground.second}
                                             : std::vector<TileId>();
}

std::vector<TileId> tilesOfTerrainFor(const TerrainSet& set, int terrain, RulePreset preset)
{
    const int least = preset == RulePreset::WallShadows ? 1 : set.kind == TerrainKind::Mixed ? 8 : 4;
    std::vector<TileId> tiles;
    for (const auto& [id, tile] : set.tiles.asKeyValueRange())
        if (std::ranges::count(tile.marks, terrain) >= least && (tile.probability > 0 || least == 1))
            tiles.push_back(id);
    return tiles;
}

Status addPreset(EditState& state, RulePreset preset, const std::vector<TileId>& tiles)
{
    if (preset == RulePreset::WallShadows && !state.project.levels[state.level].settings.tiling.isSquare())
        return fail("needs-squares",
                    Tr::tr("the ready-made shadows are for square cells; make a rule with art of your own"));
    if (tiles.empty())
        return fail("no-tile", preset == RulePreset::WallShadows ? Tr::tr("tick the tiles that cast a shadow")
                                                                 : Tr::tr("tick the tiles that they grow on"));
    PresetMaker maker(state, tiles);
    std::vector<PatternRule> rules =
        preset == RulePreset::WallShadows ? maker.shadows()
        : preset == RulePreset::Flowers
            ? maker.scattered(Tr::tr("Flowers"), {"Daisies", "Poppies", "Bluebells"}, 20, RuleNoise())
            : maker.scattered(Tr::tr("Tufts"), {"Tuft", "Blades", "Clump"}, 15, std::nullopt);
    state.otherLayer = {};
    const auto id = addRuleLayer(
        state, std::array{Tr::tr("shadows"), Tr::tr("flowers"), Tr::tr("tufts")}.at(static_cast<int>(preset)));
    TILESTRIDE_CHECK(id);
    findLayer(state.project.levels.edit(state.level).layers, state.otherLayer)->rules()->seed =
        static_cast<int>(preset) * 1000;
    RuleSet& set = state.project.ruleSets.edit(*id);
    const RuleGroupId group = addRuleGroup(set, nameOfPreset(preset));
    for (PatternRule& rule : rules)
        rule.group = group;
    return addFirstRules(set, std::move(rules));
}

} // namespace tilestride
