#include "core/render/repainting.h"

#include "core/model/change.h"
#include "core/model/reframing.h"

namespace tilestride {

namespace {

bool sameArt(const LevelView& a, const LevelView& b)
{
    if (a.project().sheets != b.project().sheets || a.project().sprites != b.project().sprites ||
        a.project().objectTypes != b.project().objectTypes || a.layerCount() != b.layerCount())
        return false;
    for (int layer = 0; layer < a.layerCount(); ++layer)
        if (&a.legend(layer) != &b.legend(layer) && a.legend(layer) != b.legend(layer))
            return false;
    return true;
}

bool wrapsAround(const LevelView& view)
{
    for (int layer = 0; layer < view.layerCount(); ++layer)
        if (view.legend(layer).transitions.findIf([](const Transition& each) { return each.outside == Outside::Wrap; }))
            return true;
    return false;
}

/// The bounds of the cells at which two lists differ.
QRect cellsThatDiffer(std::vector<RuleSprite> before, std::vector<RuleSprite> after)
{
    for (std::vector<RuleSprite>* sprites : {&before, &after})
        std::ranges::stable_sort(*sprites, readsBefore, &RuleSprite::cell);
    QRect cells;
    for (const auto& [sprites, others] : {std::pair(&before, &after), std::pair(&after, &before)})
        for (const RuleSprite& each : *sprites)
            if (!cells.contains(each.cell) &&
                !std::ranges::equal(std::ranges::equal_range(*sprites, each.cell, readsBefore, &RuleSprite::cell),
                                    std::ranges::equal_range(*others, each.cell, readsBefore, &RuleSprite::cell)))
                cells |= rectOf(each.cell);
    return cells;
}

/// Adds where the pictures of a layer's objects differ. False if that is not known, or is too much to be worth it.
bool addChangedObjects(std::vector<QRect>& pixels, const Table<MapObject>& before, const Table<MapObject>& after,
                       QPoint offset)
{
    constexpr std::size_t mostAreas = 2000;
    for (int position = 0; !before.sharesWith(after) && position < std::max(before.size(), after.size()); ++position) {
        const MapObject* was = position < before.size() ? &before.at(position) : nullptr;
        const MapObject* is = position < after.size() ? &after.at(position) : nullptr;
        for (const MapObject* object : {was, is}) {
            if (was == is || !object)
                continue;
            // Words may run out of their box.
            if (object->text || pixels.size() > mostAreas)
                return false;
            if (object->sprite)
                pixels.push_back(pixelsOfObject(*object).translated(offset));
        }
    }
    return true;
}

std::optional<Repainting> changesOfLayers(Layers before, const Layers& after, QSize tileSize)
{
    Repainting found;
    for (std::size_t position = 0; position < std::min(before.size(), after.size()); ++position) {
        if (!before[position].objects() || !after[position].objects())
            continue;
        Table<MapObject>& objects = before[position].objects()->objects;
        const Table<MapObject>& now = after[position].objects()->objects;
        if (!addChangedObjects(found.pixels, objects, now, after[position].offset))
            return std::nullopt;
        objects = now;
    }
    auto cells = changedCells(before, after, tileSize);
    if (!cells)
        return std::nullopt;
    found.cells = std::move(*cells);
    return found;
}

} // namespace

std::optional<Repainting> repaintedSince(const LookResolver& earlier, const LookResolver& later, const QRect& frame)
{
    const LevelView& before = earlier.view();
    const LevelView& after = later.view();
    const Level& level = after.level();
    if (!sameArt(before, after) || earlier.engines() != later.engines())
        return std::nullopt;
    if (frame == before.level().bounds())
        return before.level().settings == level.settings
                   ? changesOfLayers(before.allLayers(), after.allLayers(), level.settings.tileSize)
                   : std::nullopt;
    const auto isTiedToBounds = [&](const Layer& layer) {
        if (layer.rules())
            return !later.engineOf(layer.id).usesLevelCells();
        return layer.tiles() ? layer.tiles()->cellSize.has_value() : layer.image() && !level.settings.tiling.isSquare();
    };
    if (before.level().id != level.id || level.settings.randomMode != RandomMode::Hash || wrapsAround(after) ||
        std::ranges::any_of(after.allLayers(), isTiedToBounds) ||
        (level.settings.tiling.shape == CellShape::Isometric &&
         (level.settings.tileSize.width() | level.settings.tileSize.height()) % 2 != 0))
        return std::nullopt;
    Level moved = before.level();
    reframe(before.project(), moved, frame);
    const auto cells = moved.settings == level.settings
                           ? changedCells(effectiveLayers(moved.layers), after.allLayers(), level.settings.tileSize)
                           : std::nullopt;
    return cells ? std::optional(Repainting{*cells}) : std::nullopt;
}

bool showsFarAway(const LookResolver& looks, const QRect& cells)
{
    const Level& level = looks.view().level();
    const auto hasOwnCells = [](const Layer& layer) { return layer.tiles()->cellSize.has_value(); };
    return usesDotnetPicks(level) ||
           (wrapsAround(looks.view()) &&
            !level.bounds().contains(level.lattice().around(cells, looks.sightOfTransitions() + 1))) ||
           (looks.sightOfTransitions() > 1 && std::ranges::any_of(looks.view().layers(), hasOwnCells)) ||
           std::ranges::any_of(looks.engines(), [](const auto& engine) { return !engine->usesLevelCells(); });
}

int sightOfLooks(const LookResolver& looks)
{
    int sight = looks.sightOfTransitions();
    for (const auto& engine : looks.engines())
        sight = std::max(sight, engine->sight());
    return sight;
}

QRect cellsAffected(const LookResolver& before, const LookResolver& after, const QRect& area)
{
    const Lattice lattice = after.view().level().lattice();
    QRect affected = lattice.around(area, after.sightOfTransitions());
    for (const auto& [layer, engine] : after.engines().asKeyValueRange()) {
        const QRect seen = lattice.around(area, engine->sight());
        // Running rules costs far less than painting, and most cells that see a stroke stay as they are.
        constexpr qint64 mostCompared = 64;
        affected |= areaOf(area.size()) > mostCompared
                        ? seen
                        : cellsThatDiffer(before.ruleSpritesIn(layer, seen), after.ruleSpritesIn(layer, seen));
    }
    return affected;
}

} // namespace tilestride
