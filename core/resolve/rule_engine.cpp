#include "core/resolve/rule_engine.h"

#include "core/art/sprite_pixels.h"
#include "core/model/layer_cells.h"
#include "core/resolve/rule_random.h"

namespace tilestride {

namespace {

std::vector<const PatternRule*> rulesThatRun(const RuleSet& set, const Level& level, const RuleLayer& layer)
{
    QSet<RuleGroupId> running;
    for (const RuleGroup& group : set.groups)
        if (groupRuns(set, group, level, layer))
            running.insert(group.id);
    std::vector<const PatternRule*> rules = rulesInOrder(set);
    std::erase_if(rules, [&](const PatternRule* rule) {
        return !rule->enabled || rule->choices.empty() || !running.contains(rule->group);
    });
    return rules;
}

bool readsLevelCells(const LevelView& view, const RuleLayer& layer)
{
    return !layer.cellSize &&
           std::ranges::none_of(layersReadBy(view.project().ruleSets[layer.rules]), [&](const QString& name) {
               const int position = layerReadAs(view, layer, name);
               return position >= 0 && view.layers()[position].tiles()->cellSize;
           });
}

QPoint mirrored(QPoint way, unsigned mirror)
{
    return {mirror & FlipHorizontal ? -way.x() : way.x(), mirror & FlipVertical ? -way.y() : way.y()};
}

/// Art that does not fill its cell is mirrored about the cell, and a flipped tile is not.
QPoint shiftOfMirror(const Sprite& sprite, const Lattice& lattice, unsigned flips, unsigned mirror)
{
    const QRect area = areaOfSprite(sprite, lattice, flips);
    const QSize box = lattice.boxSize();
    const QPoint corner(mirror & FlipHorizontal ? box.width() - 1 - area.right() : area.left(),
                        mirror & FlipVertical ? box.height() - 1 - area.bottom() : area.top());
    return corner - areaOfSprite(sprite, lattice, flips ^ mirror).topLeft();
}

bool isInStep(const PatternRule& rule, Cell cell)
{
    const int across = rule.every.width();
    const int down = rule.every.height();
    const int dx = rule.stagger == RuleStagger::Rows ? floorDiv(cell.y(), down) & 1 : -rule.firstCell.x();
    const int dy = rule.stagger == RuleStagger::Columns ? floorDiv(cell.x(), across) & 1 : -rule.firstCell.y();
    return (cell.x() + dx) % across == 0 && (cell.y() + dy) % down == 0;
}

bool mayFireAt(const PatternRule& rule, qint64 seed, Cell cell)
{
    return isInStep(rule, cell) && (rule.chance >= 100 || ruleRoll(seed + rule.salt, cell, 100) < rule.chance) &&
           (!rule.noise ||
            ruleNoise(seed + rule.noise->seed, QPointF(cell) * rule.noise->scale, rule.noise->octaves) >= 0);
}

} // namespace

bool groupRuns(const RuleSet& set, const RuleGroup& group, const Level& level, const RuleLayer& layer)
{
    const Property* biome = findProperty(level.properties, set.biomeProperty);
    if (!group.enabled || group.biomes.isEmpty() || !biome)
        return (group.enabled && !group.isOptional) || layer.groupsOn.contains(group.id);
    const auto has = [values = itemsOf(biome->value)](const QString& wanted) { return values.contains(wanted); };
    return group.needsAll ? std::ranges::all_of(group.biomes, has) : std::ranges::any_of(group.biomes, has);
}

/// Runs the rules on one area. It reads the kind of each cell around once, and only if a test asks for it.
class RuleEngine::Pass {
public:
    Pass(const RuleEngine& engine, const LevelView& view, const BeyondEdges& beyond, const QRect& area,
         std::vector<RuleSprite>& sprites)
        : m_engine(engine), m_view(view), m_beyond(engine.m_set.seesNeighbours ? &beyond : nullptr), m_sprites(sprites)
    {
        const Lattice& lattice = engine.m_lattice;
        for (const Cell corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()})
            m_window |= rectOf(m_tiling.isSquare() ? corner : toQt(m_tiling.axialOf(plain(corner))));
        m_window += QMargins() + engine.m_sight + (lattice.tiling().shiftsLines() ? 1 : 0);
        m_kinds.assign(areaOf(m_window.size()) * engine.m_matcher.sourceCount(), unread);
    }

    void run(Cell cell)
    {
        if (m_engine.m_blocker >= 0 && m_view.layers()[m_engine.m_blocker].tiles()->cells.at(cell))
            return;
        const QPoint axial = toQt(m_tiling.axialOf(plain(cell)));
        const auto fits = [&](const PatternMatcher::Test& test) {
            return test.accepts[kindAt(test.source, axial + test.at)] != 0;
        };
        for (const int position : m_engine.m_runnersByKind[kindAt(0, axial)]) {
            const auto& [rule, images] = m_engine.m_runners[position];
            bool closes = false;
            for (const Image& image : images) {
                if (!std::ranges::all_of(image.tests, fits))
                    continue;
                if (!mayFireAt(*rule, m_engine.m_layer.seed, cell + m_origin))
                    break;
                closes = putOut(*rule, image, cell, axial) || closes;
                if (rule->stops || m_engine.m_set.firstMirrorOnly ||
                    m_engine.m_layer.arithmetic == RuleArithmetic::FirstMirrorOnly)
                    break;
            }
            if (closes)
                return;
        }
    }

private:
    static constexpr int unread = -1;

    int kindAt(int source, QPoint axial)
    {
        int& kind = m_kinds[source * areaOf(m_window.size()) + indexOf(axial - m_window.topLeft(), m_window.size())];
        if (kind == unread)
            kind = m_engine.m_matcher.kindAt(m_view, m_beyond, source, toQt(m_tiling.cellOf(plain(axial))));
        return kind;
    }

    /// Returns whether that closes the cell to later rules.
    bool putOut(const PatternRule& rule, const Image& image, Cell cell, QPoint axial)
    {
        const qint64 seed = qint64{m_engine.m_layer.seed} + rule.salt;
        const int turn = m_engine.m_set.mirrorsRollAlike || m_engine.m_layer.arithmetic != RuleArithmetic::Current
                             ? 0
                             : (image.mirror & FlipHorizontal ? 1 : 0) + (image.mirror & FlipVertical ? 2 : 0);
        const Cell rolled = cell + m_origin;
        const int choice = ruleRoll(seed + turn, rolled, static_cast<int>(image.choices.size()));
        const QPoint range = rule.mostJitter - rule.leastJitter + QPoint(1, 1);
        const QPoint jitter =
            rule.leastJitter + QPoint(ruleRoll(seed + turn, rolled, range.x()), ruleRoll(seed + 1, rolled, range.y()));
        for (RuleSprite sprite : image.choices[choice]) {
            sprite.cell = cell;
            sprite.home = toQt(m_tiling.cellOf(plain(axial + sprite.home)));
            sprite.shift += mirrored(jitter, image.mirror);
            m_sprites.push_back(sprite);
        }
        return rule.stops || image.covers[choice];
    }

    const RuleEngine& m_engine;
    const LevelView& m_view;
    const BeyondEdges* m_beyond;
    std::vector<RuleSprite>& m_sprites;
    Tiling m_tiling = m_view.level().settings.tiling;
    Cell m_origin = cellsOverlapping(rectOf(m_view.level().settings.randomOrigin), m_view.level().lattice().boxSize(),
                                     m_engine.m_lattice.boxSize())
                        .topLeft();
    QRect m_window; ///< In axial coordinates.
    std::vector<int> m_kinds;
};

RuleEngine::RuleEngine(const LevelView& view, const RuleLayer& layer)
    : m_layer(layer), m_set(view.project().ruleSets[layer.rules]), m_sprites(view.project().sprites),
      m_running(rulesThatRun(m_set, view.level(), layer)), m_matcher(view, layer, m_running),
      m_source(layerReadAs(view, layer, m_set.source)), m_blocker(layerReadAs(view, layer, m_set.blockedBy)),
      m_lattice(lattice(view)), m_usesLevelCells(readsLevelCells(view, layer)), m_runnersByKind(m_matcher.kindCount())
{
    for (const PatternRule* rule : m_running) {
        Runner runner{rule};
        for (const unsigned mirror :
             {0U, unsigned{FlipHorizontal}, unsigned{FlipVertical}, unsigned{FlipHorizontal | FlipVertical}})
            if ((mirror & ~rule->mirrors) == 0)
                runner.images.push_back(imageOf(*rule, mirror, m_lattice));
        for (int kind = 0; kind < m_matcher.kindCount(); ++kind)
            if (std::ranges::none_of(runner.images.front().tests, [kind](const PatternMatcher::Test& test) {
                    return test.source == 0 && test.at.isNull() && !test.accepts[kind];
                }))
                m_runnersByKind[kind].push_back(static_cast<int>(m_runners.size()));
        m_runners.push_back(std::move(runner));
    }
}

RuleEngine::Image RuleEngine::imageOf(const PatternRule& rule, unsigned mirror, const Lattice& lattice)
{
    Image image{mirror, m_matcher.testsOf(rule)};
    for (PatternMatcher::Test& test : image.tests) {
        test.at = flippedWay(test.at, mirror, lattice.tiling());
        m_sight = std::max({m_sight, std::abs(test.at.x()), std::abs(test.at.y())});
    }
    const QTransform toPixels = lattice.fromAxial();
    const bool isUnshifted = rule.offset.isNull() && rule.leastJitter.isNull() && rule.mostJitter.isNull();
    for (const RuleChoice& choice : rule.choices) {
        image.covers.push_back(isUnshifted && rule.opacity >= 1 && std::ranges::any_of(choice, &RulePart::covers));
        std::vector<RuleSprite>& sprites = image.choices.emplace_back();
        for (const RulePart& part : choice) {
            const Sprite& art = m_sprites[part.sprite];
            const QPoint way(static_cast<int>(part.at.x() * toPixels.m11() + part.at.y() * toPixels.m21()),
                             static_cast<int>(part.at.x() * toPixels.m12() + part.at.y() * toPixels.m22()));
            const RuleSprite& sprite = sprites.emplace_back(RuleSprite{
                .sprite = part.sprite,
                .rule = rule.id,
                .order = static_cast<int>(m_runners.size()),
                .home = flippedWay({qFloor(part.at.x() + 0.5), qFloor(part.at.y() + 0.5)}, mirror, lattice.tiling()),
                .shift = mirrored(way + rule.offset, mirror) + shiftOfMirror(art, lattice, part.flips, mirror),
                .flips = part.flips ^ mirror,
                .opacity = rule.opacity});
            for (const QPoint jitter : {rule.leastJitter, rule.mostJitter})
                m_extent |=
                    areaOfSprite(art, lattice, sprite.flips).translated(sprite.shift + mirrored(jitter, mirror));
        }
    }
    return image;
}

bool RuleEngine::suits(const LevelView& view, const RuleLayer& layer) const
{
    const RuleSet& set = view.project().ruleSets[layer.rules];
    const Lattice now = lattice(view);
    return layer == m_layer && set == m_set && view.project().sprites == m_sprites && m_matcher.suits(view, layer) &&
           now.boxSize() == m_lattice.boxSize() && now.tiling().isLike(m_lattice.tiling()) &&
           readsLevelCells(view, layer) == m_usesLevelCells && rulesThatRun(m_set, view.level(), layer) == m_running;
}

Lattice RuleEngine::lattice(const LevelView& view) const
{
    const bool hasSource = m_source >= 0 && m_source < view.layerCount();
    const Lattice source = hasSource ? view.level().latticeOf(view.layers()[m_source]) : view.level().lattice();
    return m_layer.cellSize && source.isSquare() ? Lattice({}, *m_layer.cellSize, source.size()) : source;
}

std::vector<RuleSprite> RuleEngine::spritesIn(const LevelView& view, const BeyondEdges& beyond, const QRect& area) const
{
    std::vector<RuleSprite> sprites;
    if (m_source < 0)
        return sprites;
    const Grid& source = view.layers()[m_source].tiles()->cells;
    const QRect cells = area & source.bounds();
    constexpr int side = 64;
    for (int y = cells.top(); y <= cells.bottom(); y += side) {
        for (int x = cells.left(); x <= cells.right(); x += side) {
            const QRect part = QRect(x, y, side, side) & cells;
            if (m_runnersByKind.front().empty() && source.hasNoChunksIn(part))
                continue;
            Pass pass(*this, view, beyond, part, sprites);
            forEachCell(part, [&](Cell cell) { pass.run(cell); });
        }
    }
    const Lattice shape = lattice(view);
    std::ranges::stable_sort(sprites, {}, [&](const RuleSprite& sprite) {
        const QPoint place = shape.isSquare() ? sprite.cell : shape.boxOf(sprite.cell).topLeft();
        return std::tuple(-sprite.order, place.y(), place.x());
    });
    return sprites;
}

} // namespace tilestride
