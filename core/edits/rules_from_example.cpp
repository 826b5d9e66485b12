#include "core/edits/rules_from_example.h"

#include "core/base/limits.h"
#include "core/edits/cell_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/pattern_learner.h"
#include "core/edits/rule_edits.h"
#include "core/edits/tile_edits.h"
#include "core/resolve/look_resolver.h"

namespace tilestride {

namespace {

/// The sprites of one cell, each with the cell's flips.
using Drawing = std::vector<std::pair<SpriteId, unsigned>>;

bool onlyDecorates(const Layer& layer, const Tile& tile)
{
    return passageOn(layer, tile) == Passage::Unset && tile.role == Role::None && !tile.exit &&
           tile.mechanics.isEmpty();
}

class ExampleReader {
public:
    explicit ExampleReader(const EditState& state)
        : m_looks(LevelView(state.project, state.level)), m_view(m_looks.view()), m_lattice(latticeOfLayer(state)),
          m_layer(
              static_cast<int>(std::ranges::find(m_view.layers(), state.layer, &Layer::id) - m_view.layers().begin()))
    {
        for (const QRect& area : state.selection& m_lattice.bounds())
            forEachCell(area, [this](Cell cell) { readCell(cell); });
        std::ranges::sort(cells, readsBefore);
        const QRect around = m_lattice.around(state.selection.boundingRect(), Example::reach);
        for (const Layer& layer : m_view.layers())
            if (layer.id != state.layer && layer.tiles()->cellSize == m_view.layers()[m_layer].tiles()->cellSize &&
                !layer.tiles()->cells.copied(around).isEmpty() && layerNamed(m_view.layers(), layer.name) == &layer)
                sources.push_back(&layer);
    }

    [[nodiscard]] Example example() const
    {
        Example made;
        for (const Layer* layer : sources)
            made.layers << layer->name;
        const std::map<std::pair<Drawing, int>, Drawing> followers = fixedFollowers();
        QSet<Cell> taken;
        for (const Cell cell : cells) {
            if (taken.contains(cell))
                continue;
            Example::Sample& sample = made.samples.emplace_back();
            for (const Layer* layer : sources)
                forEachCell(QRect(-Example::reach, -Example::reach, Example::side, Example::side), [&](QPoint at) {
                    sample.around.push_back(
                        layer->tiles()->cells.at(nearestIn(m_lattice.bounds(), m_lattice.moved(cell, at))).tile());
                });
            if (!drawings.contains(cell))
                continue;
            const RuleChoice stamp = stampAt(cell, followers, taken);
            sample.decoration = static_cast<int>(std::ranges::find(made.decorations, stamp) - made.decorations.begin());
            if (sample.decoration == std::ssize(made.decorations))
                made.decorations.push_back(stamp);
        }
        return made;
    }

    std::vector<Cell> cells; ///< In reading order, without those that are skipped.
    QHash<Cell, Drawing> drawings;
    std::vector<const Layer*> sources;
    int skipped = 0;
    const Tile* unfit = nullptr; ///< One that was skipped, if not just for its transition.

private:
    static constexpr std::array<QPoint, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

    void readCell(Cell cell)
    {
        const Layer& layer = m_view.layers()[m_layer];
        const CellContent content = layer.tiles()->cells.at(cell);
        const Tile* tile = m_view.legend(m_layer).tiles.find(content.tile());
        const LookResolver* own = m_looks.withOwnCells(m_layer);
        const CellSprites drawn =
            tile ? (own ? *own : m_looks).spritesAt(own ? 0 : m_layer, cell, *tile) : CellSprites();
        if (tile && (!tile->looks || !onlyDecorates(layer, *tile) || drawn.own < drawn.sprites.size())) {
            ++skipped;
            if (!tile->looks || !onlyDecorates(layer, *tile))
                unfit = tile;
            return;
        }
        cells.push_back(cell);
        for (const SpriteId sprite : drawn.sprites)
            drawings[cell].emplace_back(sprite, content.flips());
    }

    [[nodiscard]] bool adjoinOnSheet(const Drawing& one, const Drawing& other, QPoint way) const
    {
        const Frame& first = m_view.project().sprites[one.front().first].frames.front();
        const Frame& second = m_view.project().sprites[other.front().first].frames.front();
        const std::optional<SheetGrid>& grid = m_view.project().sheets[first.sheet].grid;
        return grid && first.sheet == second.sheet &&
               grid->cellAt(second.rect.topLeft()) - grid->cellAt(first.rect.topLeft()) == way;
    }

    /// For a drawing and one of `ways`: the other that always lies there, and that never lies anywhere else. The two
    /// are then parts of one picture.
    [[nodiscard]] std::map<std::pair<Drawing, int>, Drawing> fixedFollowers() const
    {
        std::map<std::pair<Drawing, int>, std::set<Drawing>> seen;
        std::map<Drawing, int> counts;
        for (const auto& [cell, drawing] : drawings.asKeyValueRange()) {
            ++counts[drawing];
            for (int way = 0; way < std::ssize(ways); ++way)
                seen[{drawing, way}].insert(drawings.value(m_lattice.moved(cell, ways.at(way))));
        }
        std::map<std::pair<Drawing, int>, Drawing> followers;
        for (const auto& [from, others] : seen) {
            const auto& [drawing, way] = from;
            const Drawing& other = *others.begin();
            if (others.size() == 1 && !other.empty() && other != drawing &&
                seen.at({other, (way + 2) % 4}).size() == 1 &&
                (counts[drawing] > 1 || adjoinOnSheet(drawing, other, ways.at(way))))
                followers[from] = other;
        }
        return followers;
    }

    RuleChoice stampAt(Cell first, const std::map<std::pair<Drawing, int>, Drawing>& followers, QSet<Cell>& taken) const
    {
        RuleChoice stamp;
        std::vector<Cell> parts{*taken.insert(first)};
        for (std::size_t next = 0; next < parts.size(); ++next) {
            const Cell cell = parts[next];
            for (const auto& [sprite, flips] : drawings[cell])
                stamp.push_back({sprite, m_lattice.wayBetween(first, cell), flips});
            for (int way = 0; way < std::ssize(ways); ++way)
                if (const Cell beside = m_lattice.moved(cell, ways.at(way));
                    followers.contains({drawings[cell], way}) && !taken.contains(beside) &&
                    m_lattice.wayBetween(first, beside).manhattanLength() <= limits::ruleStampReach)
                    parts.push_back(*taken.insert(beside));
        }
        return stamp;
    }

    LookResolver m_looks;
    const LevelView& m_view;
    Lattice m_lattice;
    int m_layer;
};

Grid& cellsOfExample(EditState& state)
{
    return findLayer(editLevel(state).layers, state.layer)->tiles()->cells;
}

struct Firings {
    QSet<Cell> redrawn; ///< The cells that the rules draw as the example has them.
    QSet<Cell> wrong;   ///< Where a rule fires and draws something else.
};

Firings compareWithExample(EditState state, const ExampleReader& example)
{
    for (const Cell cell : example.cells)
        cellsOfExample(state).set(cell, {});
    const LookResolver looks(LevelView(state.project, state.level));
    QHash<Cell, QHash<Cell, Drawing>> fired;
    for (const RuleSprite& each : looks.ruleSpritesIn(state.otherLayer, state.selection.boundingRect()))
        fired[each.cell][each.home].emplace_back(each.sprite, each.flips);
    Firings firings;
    for (const Cell cell : example.cells) {
        const QHash<Cell, Drawing> drawn = fired.value(cell);
        const auto isRight = [&](Cell home) {
            return drawn[home] == example.drawings.value(home) && !firings.redrawn.contains(home);
        };
        if (std::all_of(drawn.keyBegin(), drawn.keyEnd(), isRight))
            firings.redrawn.unite({drawn.keyBegin(), drawn.keyEnd()});
        else
            firings.wrong.insert(cell);
    }
    return firings;
}

Status replaceExample(EditState& state, const Firings& firings)
{
    for (const Cell cell : firings.redrawn)
        cellsOfExample(state).set(cell, {});
    const Layer layer = *findLayer(editLevel(state).layers, state.layer);
    const LegendId legend = layer.tiles()->legend;
    for (const Cell cell : firings.wrong) {
        if (cellsOfExample(state).at(cell))
            continue;
        const Tile* known = state.project.legends[legend].tiles.findIf(
            [&](const Tile& tile) { return tile.looks == Looks() && !tile.unknown && onlyDecorates(layer, tile); });
        const auto clear =
            known ? known->id : addTile(state.project, legend, {.name = Tr::tr("Keep clear"), .looks = Looks()});
        TILESTRIDE_CHECK(clear);
        cellsOfExample(state).set(cell, CellContent(*clear));
    }
    return {};
}

QString whyNoExample(const ExampleReader& reader, const QString& layer)
{
    if (reader.sources.empty())
        return fmt(Tr::tr("there is nothing but “%1” in the selection; choose the layer that has the decoration"),
                   layer);
    if (reader.unfit)
        return fmt(reader.unfit->looks
                       ? Tr::tr("“%1” has a passage or acts in play, and rules only decorate; use other "
                                "tiles, or choose another layer")
                       : Tr::tr("“%1” has no art for a rule to draw"),
                   reader.unfit->name);
    return fmt(reader.skipped > 0
                   ? Tr::tr("a transition draws the tiles of “%1”; choose the layer that has the decoration")
                   : Tr::tr("“%1” is empty in the selection; choose the layer that has the decoration"),
               layer);
}

} // namespace

Result<LearntRules> addRulesFromExample(EditState& state, bool replaces)
{
    const QSize size = state.selection.boundingRect().size();
    if (state.selection.isEmpty())
        return fail("no-example", Tr::tr("decorate a room on a layer of its own, and select the room"));
    if (std::max(size.width(), size.height()) > limits::exampleSide)
        return fail("limit",
                    fmt(Tr::tr("an example is at most %1 cells across; select one room"), limits::exampleSide));
    if (const QString why = replaces ? whyNotPaintable(state, state.layer) : QString(); !why.isEmpty())
        return fail("locked", why.chopped(1));
    const Layer decorated = *findLayer(editLevel(state).layers, state.layer);
    const ExampleReader reader(state);
    if (reader.drawings.isEmpty() || reader.sources.empty())
        return fail("no-example", whyNoExample(reader, decorated.name));
    state.otherLayer = {};
    const auto id = addRuleLayer(state, fmt(Tr::tr("%1 rules"), decorated.name));
    TILESTRIDE_CHECK(id);
    Layer& made = *findLayer(editLevel(state).layers, state.otherLayer);
    std::tie(made.aboveHero, made.opacity, made.offset, made.tint, made.parallax, made.blend) = std::tie(
        decorated.aboveHero, decorated.opacity, decorated.offset, decorated.tint, decorated.parallax, decorated.blend);
    RuleSet& set = state.project.ruleSets.edit(*id);
    set.source = reader.sources.front()->name;
    set.blockedBy = decorated.name;
    LearntRules learnt{.cells = static_cast<int>(reader.drawings.size()), .skipped = reader.skipped};
    std::map<bool, RuleGroupId> groups;
    std::vector<PatternRule> rules = learnRules(reader.example());
    for (PatternRule& rule : rules) {
        const bool isExact = rule.chance >= 100;
        ++(isExact ? learnt.exact : learnt.scattered);
        if (!groups.contains(isExact))
            groups[isExact] = addRuleGroup(set, isExact ? Tr::tr("Patterns") : Tr::tr("Scattered"));
        rule.group = groups[isExact];
        rule.name = state.project.sprites[rule.choices.front().front().sprite].name;
    }
    TILESTRIDE_CHECK(addFirstRules(set, std::move(rules)));
    const Firings firings = compareWithExample(state, reader);
    learnt.matched = static_cast<int>(firings.redrawn.size());
    if (replaces)
        TILESTRIDE_CHECK(replaceExample(state, firings));
    return learnt;
}

} // namespace tilestride
