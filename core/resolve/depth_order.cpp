#include "core/resolve/depth_order.h"

#include "core/art/sprite_pixels.h"

#include <QSet>

namespace tilestride {
namespace {

bool canBeSorted(const Layer& layer)
{
    return !layer.image() && !layer.aboveHero && layer.parallax == QPointF(1, 1) && layer.blend == Blend::Normal;
}

bool rises(const Project& project, SpriteId sprite, const Lattice& lattice)
{
    return areaOfSprite(project.sprites[sprite], lattice).top() < 0;
}

/// A carpet or a flower must not cover the feet of the hero who walks on it.
bool stands(const Project& project, const Layer& layer, const Lattice& lattice, const Tile& tile)
{
    bool isTall = false;
    forEachSpriteOfTile(tile, [&](SpriteId sprite) { isTall = isTall || rises(project, sprite, lattice); });
    return isTall || passageOn(layer, tile) == Passage::Blocked || tile.mechanics.block || tile.role == Role::Mob ||
           tile.role == Role::Npc;
}

class DepthGatherer {
public:
    DepthGatherer(const LookResolver& looks, const QRect& pixels, FlatCells flat)
        : m_looks(looks), m_view(looks.view()), m_pixels(pixels), m_withFlat(flat == FlatCells::Included)
    {
    }

    void addCells(int position, int tileLayer)
    {
        const Layer& layer = m_view.allLayers()[position];
        const Lattice lattice = m_view.level().latticeOf(layer);
        const Grid& cells = layer.tiles()->cells;
        const QRect area = lattice.cellsOver(m_pixels) & lattice.bounds();
        const bool spills = m_withFlat && m_looks.spillsOn(tileLayer);
        if (!spills && cells.hasNoChunksIn(area))
            return;
        QHash<TileId, bool> standing;
        const auto add = [&](Cell cell, QPoint corner) {
            const Tile* tile = cells.at(cell) ? m_view.legend(tileLayer).tiles.find(cells.at(cell).tile()) : nullptr;
            if (!tile && spills)
                items.push_back({std::nullopt, position, tileLayer, cell});
            if (!tile)
                return;
            if (!standing.contains(tile->id))
                standing[tile->id] = stands(m_view.project(), layer, lattice, *tile);
            // A window stands with the wall that it is on.
            const QPoint foot = corner + QPoint(0, lattice.boxSize().height());
            const int ground =
                standing[tile->id] && !m_feet.contains(foot) ? groundUnder(tileLayer, cell, *tile, lattice) : 0;
            if (ground > 0 && m_withFlat)
                items.push_back({std::nullopt, position, tileLayer, cell, nullptr, 0, ground});
            if (standing[tile->id])
                m_feet.insert(foot);
            if (m_withFlat || m_feet.contains(foot))
                items.push_back(
                    {m_feet.contains(foot) ? std::optional<double>(foot.y() + layer.offset.y()) : std::nullopt,
                     position, tileLayer, cell, nullptr, ground});
        };
        if (lattice.isSquare())
            forEachCell(area, [&](Cell cell) { add(cell, inPixels(cell, lattice.boxSize())); });
        else
            lattice.forEachBoxOver(m_pixels, add);
    }

    void addObjects(int position)
    {
        const Layer& layer = m_view.allLayers()[position];
        for (const MapObject* each : m_looks.objects().over(layer.id, m_pixels.translated(-layer.offset))) {
            const MapObject& object = *each;
            const Sprite* sprite = m_view.project().sprites.find(object.sprite);
            if (!sprite && !object.text)
                continue;
            const QRectF box = object.toLevel().mapRect(object.drawnBox()).translated(layer.offset);
            if (box.intersects(m_pixels))
                items.push_back({.depth = object.ground > 0 ? std::nullopt : std::optional(depthOfBox(box, sprite)),
                                 .layer = position,
                                 .object = &object});
        }
    }

    void addRuleSprites(int position)
    {
        const Layer& layer = m_view.allLayers()[position];
        const Lattice lattice = m_looks.engineOf(layer.id).lattice(m_view);
        for (const RuleSprite& each : m_looks.ruleSpritesIn(layer.id, lattice.cellsOver(m_pixels))) {
            const QRect home = lattice.boxOf(each.home);
            const QPoint foot = home.bottomLeft() + QPoint(0, 1);
            const QRect drawn = areaOfSprite(m_view.project().sprites[each.sprite], lattice, each.flips)
                                    .translated(lattice.boxOf(each.cell).topLeft() + each.shift);
            // A wall is asked about only where it is sure to have been gathered.
            const bool isOnWall = (each.home == each.cell || home.contains(drawn)) && m_feet.contains(foot);
            if (const bool isStanding = drawn.top() < home.top() || isOnWall; isStanding || m_withFlat)
                items.push_back(
                    {.depth = isStanding ? std::optional<double>(foot.y() + layer.offset.y()) : std::nullopt,
                     .layer = position,
                     .ofRule = std::make_shared<const RuleSprite>(each)});
        }
    }

    std::vector<DepthItem> items;

private:
    /// How many of a cell's sprites lie under the first that rises.
    [[nodiscard]] int groundUnder(int layer, Cell cell, const Tile& tile, const Lattice& lattice) const
    {
        if (!tile.looks || tile.looks->size() < 2)
            return 0;
        const LookResolver* own = m_looks.withOwnCells(layer);
        const auto sprites = (own ? *own : m_looks).spritesAt(own ? 0 : layer, cell, tile, false).sprites;
        const auto* const tall =
            std::ranges::find_if(sprites, [&](SpriteId id) { return rises(m_view.project(), id, lattice); });
        return tall == sprites.end() ? 0 : static_cast<int>(tall - sprites.begin());
    }

    const LookResolver& m_looks;
    const LevelView& m_view;
    QRect m_pixels;
    bool m_withFlat;
    QSet<QPoint> m_feet;
};

} // namespace

std::vector<DepthPass> depthPassesOf(const Layers& layers)
{
    std::vector<DepthPass> passes;
    const bool isSorted = isSortedByDepth(layers);
    bool hasBegun = false;
    for (const Layer& layer : layers) {
        hasBegun = hasBegun || (layer.byDepth && canBeSorted(layer));
        passes.push_back(hasBegun && canBeSorted(layer)              ? DepthPass::Sorted
                         : hasBegun || (isSorted && layer.aboveHero) ? DepthPass::Over
                                                                     : DepthPass::Under);
    }
    return passes;
}

bool isSortedByDepth(const Layers& layers)
{
    return std::ranges::any_of(layers, [](const Layer& layer) { return layer.byDepth && canBeSorted(layer); });
}

std::vector<DepthItem> itemsByDepth(const LookResolver& looks, const QRect& pixels, FlatCells flat)
{
    const Layers& layers = looks.view().allLayers();
    const std::vector<DepthPass> passes = depthPassesOf(layers);
    DepthGatherer gatherer(looks, pixels, flat);
    int tileLayers = 0;
    for (int position = 0; position < std::ssize(layers); ++position) {
        const int tileLayer = layers[position].tiles() ? tileLayers++ : -1;
        if (passes[position] == DepthPass::Sorted && layers[position].rules())
            gatherer.addRuleSprites(position);
        else if (passes[position] == DepthPass::Sorted)
            tileLayer < 0 ? gatherer.addObjects(position) : gatherer.addCells(position, tileLayer);
    }
    std::ranges::stable_sort(gatherer.items, {}, &DepthItem::depth);
    return std::move(gatherer.items);
}

double depthOfBox(const QRectF& box, const Sprite* sprite)
{
    if (!sprite || !sprite->forCell || !sprite->size)
        return box.bottom();
    return box.top() + box.height() * pivotOf(*sprite).y() / sprite->size->height();
}

} // namespace tilestride
