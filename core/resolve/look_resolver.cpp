#include "core/resolve/look_resolver.h"

#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/model/generated_sprites.h"
#include "core/model/layer_cells.h"
#include "core/resolve/dotnet_random.h"

namespace tilestride {
namespace {

/// Appends what a tile's looks draw. `below(n)` gives the next random number from 0 to n - 1.
template <typename Sprites, typename Random>
void pickLooks(const Looks& looks, Sprites& sprites, Random below)
{
    for (const Look& look : looks) {
        if (look.picks.empty() || (look.chance && below(100) >= *look.chance))
            continue;
        auto pick = look.picks.begin();
        if (look.oneOf) {
            int total = 0;
            for (const Pick& each : look.picks)
                total += each.weight;
            for (int rest = below(total); rest >= pick->weight && pick + 1 != look.picks.end(); ++pick)
                rest -= pick->weight;
        }
        sprites.push_back(pick->sprite);
    }
}

} // namespace

bool usesDotnetPicks(const Level& level)
{
    return level.settings.randomMode == RandomMode::Dotnet && level.size.width() <= limits::dotnetSide &&
           level.size.height() <= limits::dotnetSide;
}

const Tile& noTile()
{
    static const Tile none{.looks = Looks()};
    return none;
}

LookResolver::LookResolver(LevelView view, const LookResolver* earlier)
    : m_view(std::move(view)), m_beyond(m_view), m_objects(m_view.allLayers(), earlier ? &earlier->m_objects : nullptr),
      m_rules(m_view.layerCount())
{
    for (int layer = 0; layer < m_view.layerCount(); ++layer)
        for (const Transition& transition : m_view.legend(layer).transitions)
            m_rules[layer].emplace_back(transition, m_view.level().settings.tiling);
    for (const Layer& layer : m_view.layers())
        if (layer.tiles()->cellSize)
            m_ownCells.emplace_back(
                LevelView(withLayerAsLevel(m_view.project(), m_view.level().id, layer), m_view.level().id));
    for (const Layer* layer : ruleLayers(m_view.allLayers())) {
        const auto known = earlier ? earlier->m_engines.value(layer->id) : nullptr;
        m_engines[layer->id] = known && known->suits(m_view, *layer->rules())
                                   ? known
                                   : std::make_shared<const RuleEngine>(m_view, *layer->rules());
    }
    if (usesDotnetPicks(m_view.level()))
        pickForWholeLevel();
}

const LookResolver* LookResolver::withOwnCells(int layer) const
{
    const auto found = std::ranges::find(m_ownCells, m_view.layers()[layer].id,
                                         [](const LookResolver& each) { return each.view().layers().front().id; });
    return found == m_ownCells.end() ? nullptr : &*found;
}

void LookResolver::pickForWholeLevel()
{
    const Level& level = m_view.level();
    DotnetRandom random(level.settings.randomSeed);
    for (int x = 0; x < level.size.width(); ++x) {
        for (int y = 0; y < level.size.height(); ++y) {
            for (int layer = 0; layer < m_view.layerCount(); ++layer) {
                m_firstPick.push_back(static_cast<quint32>(m_picks.size()));
                if (const Tile* tile = m_view.tileAt(layer, {x, y}); tile && tile->looks)
                    pickLooks(*tile->looks, m_picks, [&](int limit) { return random.below(limit); });
            }
        }
    }
    m_firstPick.push_back(static_cast<quint32>(m_picks.size()));
}

std::size_t LookResolver::turnOf(int layer, Cell cell) const
{
    return indexOf(cell.transposed(), m_view.level().size.transposed()) * m_view.layerCount() + layer;
}

void LookResolver::addOwnLooks(CellSprites& drawn, int layer, Cell cell, const Tile& tile) const
{
    if (!m_firstPick.empty()) {
        const std::size_t turn = turnOf(layer, cell);
        for (quint32 pick = m_firstPick[turn]; pick < m_firstPick[turn + 1]; ++pick)
            drawn.sprites.push_back(m_picks[pick]);
    } else if (tile.looks) {
        const quint64 seed = quint64{static_cast<quint32>(m_view.level().settings.randomSeed)} << 32 |
                             m_view.layers()[layer].tiles()->seed;
        quint64 draws = 0;
        pickLooks(*tile.looks, drawn.sprites, [&](int limit) {
            return static_cast<int>(
                (mixed(hashOf(seed, cell + m_view.level().settings.randomOrigin) + ++draws) >> 32) * limit >> 32);
        });
    }
    drawn.own = static_cast<int>(drawn.sprites.size());
}

bool LookResolver::hasTransitions(int layer, TileId tile) const
{
    return std::ranges::any_of(m_rules[layer],
                               [tile](const TransitionRule& rule) { return rule.spills() || rule.appliesTo(tile); });
}

bool LookResolver::spillsOn(int layer) const
{
    return std::ranges::any_of(m_rules[layer], &TransitionRule::spills);
}

int LookResolver::sightOfTransitions() const
{
    int sight = 0;
    for (const std::vector<TransitionRule>& rules : m_rules)
        for (const TransitionRule& rule : rules)
            sight = std::max(sight, sightOf(rule.transition()));
    return sight;
}

CellSprites LookResolver::spritesAt(int layer, Cell cell, const Tile& tile, bool withTransitions) const
{
    CellSprites drawn;
    addOwnLooks(drawn, layer, cell, tile);
    for (const TransitionRule& rule : m_rules[layer]) {
        const bool isOwn = withTransitions && rule.appliesTo(tile.id);
        if (!isOwn && !(withTransitions && rule.spills()))
            continue;
        const auto beyond = [this, layer](Cell outside) { return m_beyond.tileAt(m_view, layer, outside); };
        const auto roll = [this, layer](Cell at) {
            return static_cast<quint32>(
                hashOf(m_view.layers()[layer].tiles()->seed, at + m_view.level().settings.randomOrigin) >> 32);
        };
        const auto sprites = rule.spritesAt(m_view.cells(layer), cell, beyond, roll);
        if (isOwn && !sprites.empty() && rule.transition().layout != TransitionLayout::Overlay) {
            drawn.sprites.remove(0, drawn.own);
            drawn.own = 0;
            if (const Tile* under = m_view.legend(layer).tiles.find(rule.transition().under);
                under && baseSprite(*under))
                drawn.sprites.insert(drawn.sprites.cbegin(), baseSprite(*under));
        }
        drawn.sprites.append(sprites.data(), sprites.size());
    }
    return drawn;
}

} // namespace tilestride
