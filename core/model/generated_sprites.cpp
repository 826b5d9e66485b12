#include "core/model/generated_sprites.h"

#include "core/base/hash.h"
#include "core/model/transition_slots.h"

#include <QSet>

namespace tilestride {
namespace {

struct Cut {
    QString slot;
    SpriteId source;
    Band band;
};

/// The slots of the quarters that any cell can draw.
const QSet<QString>& quartersDrawn(TransitionLayout layout)
{
    static const auto byLayout = [] {
        std::array<QSet<QString>, layoutNames.size()> all;
        for (std::size_t each = 0; each < all.size(); ++each)
            for (const Slot& slot : slotsOf(TransitionLayout::Blob))
                for (const bool isFace : {false, true})
                    for (const QString& name : slotsDrawn(static_cast<TransitionLayout>(each),
                                                          {slot.border.edges, slot.border.corners, isFace}))
                        all.at(each).insert(name);
        return all;
    }();
    return byLayout.at(static_cast<int>(layout));
}

void addQuarters(std::vector<Cut>& cuts, const Transition& transition, const Lattice& cell)
{
    for (const Slot& slot : slotsOf(transition.layout)) {
        std::vector<SpriteId> sources = variantsIn(transition, slot.name);
        // Many cliffs are drawn without inner corners.
        if (sources.empty() && transition.layout == TransitionLayout::Cliff && slot.border.corners)
            sources = variantsIn(transition, "middle");
        for (const CornerBit corner : {CornerTopRight, CornerTopLeft, CornerBottomRight, CornerBottomLeft})
            if (const QString quarter = quarterSlot(slot.name, corner);
                quartersDrawn(transition.layout).contains(quarter))
                for (int variant = 0; const SpriteId source : sources)
                    cuts.push_back({variantSlot(quarter, variant++),
                                    source,
                                    {{.corners = corner}, {BandStyle::cellSide / 2}, cell}});
    }
}

/// Each cell draws a quarter of each of the four sprites that lie over it, so that nothing overhangs.
void addPoints(std::vector<Cut>& cuts, const Transition& transition, SpriteId texture, const Lattice& cell)
{
    for (const Slot& slot : slotsOf(TransitionLayout::Corners)) {
        std::vector<SpriteId> sources = variantsIn(transition, slot.name);
        Band band{.cell = cell};
        if (sources.empty() && texture) {
            band = {{}, transition.recipe->style, cell, slot.point};
            cuts.push_back({slot.name, texture, band});
            sources = {texture};
        }
        for (const CornerBit corner : allCorners) {
            band.quarter = corner;
            for (int variant = 0; const SpriteId source : sources)
                cuts.push_back({variantSlot(quarterSlot(slot.name, corner), variant++), source, band});
        }
    }
}

/// The transition holds only the art that was put into it.
std::vector<Cut> cutsOf(const Legend& legend, const Transition& transition, const Lattice& cell)
{
    const bool isHexagonal = cell.tiling().isHexagonal();
    const Tile* from = transition.recipe ? legend.tiles.find(transition.recipe->from) : nullptr;
    const SpriteId texture = from ? baseSprite(*from) : SpriteId();
    std::vector<Cut> cuts;
    if (transition.layout == TransitionLayout::Overlay && texture) {
        // Bands that lay on each other would show their rims, so a hexagon gets one for each set of sides.
        for (const Slot& slot : slotsOf(isHexagonal ? TransitionLayout::Edges : transition.layout, cell.tiling()))
            if (slot.border != Border())
                cuts.push_back({slot.name, texture, {slot.border, transition.recipe->style, cell}});
    } else if (transition.layout == TransitionLayout::Corners && !isHexagonal) {
        addPoints(cuts, transition, texture, cell);
    } else if (usesQuarters(transition.layout) && !isHexagonal) {
        addQuarters(cuts, transition, cell);
    }
    return cuts;
}

} // namespace

SpriteId baseSprite(const Tile& tile)
{
    const bool drawn = tile.looks && !tile.looks->empty() && !tile.looks->front().picks.empty();
    return drawn ? tile.looks->front().picks.front().sprite : SpriteId();
}

Lattice cellOfLegend(const Project& project, LegendId legend)
{
    const Level* level =
        project.levels.findIf([&](const Level& each) { return std::ranges::count(legendsOf(each), legend) > 0; });
    return level && !level->settings.tiling.isSquare()
               ? level->lattice().partOf(rectOf(level->settings.tiling.shiftsEven ? Cell(1, 1) : Cell()))
               : Lattice();
}

void refreshGeneratedSprites(Project& project)
{
    const Project before = project;
    QSet<SpriteId> wanted;
    for (const Legend& legend : before.legends) {
        const Lattice cell = legend.transitions.empty() ? Lattice() : cellOfLegend(before, legend.id);
        for (const Transition& transition : legend.transitions) {
            Transition given = transition;
            QMap<QString, SpriteId>& art = given.art;
            art.removeIf([&](const auto& entry) { return before.sprites[entry.value()].band.has_value(); });
            for (const Cut& cut : cutsOf(legend, given, cell)) {
                if (art.contains(cut.slot)) // Art that was put into the slot stays.
                    continue;
                Sprite sprite = before.sprites[cut.source];
                sprite.id = {mixed(mixed(legend.id.value) ^ transition.id.value ^ hashOf(cut.slot.toUtf8())) >> 15 | 1};
                sprite.name = transition.name + u'-' + cut.slot;
                sprite.band = cut.band;
                sprite.part.clear();
                if (transition.layout == TransitionLayout::Corners && cell.isSquare()) {
                    sprite.size = sprite.forCell = std::nullopt;
                    sprite.offset = {};
                }
                if (const Sprite* old = project.sprites.find(sprite.id); !old)
                    project.sprites.add(sprite);
                else if (*old != sprite)
                    project.sprites.edit(sprite.id) = sprite;
                wanted.insert(art[cut.slot] = sprite.id);
            }
            if (art != transition.art)
                project.legends.edit(legend.id).transitions.edit(transition.id).art = art;
        }
    }
    project.sprites.removeIf([&](const Sprite& sprite) { return sprite.band && !wanted.contains(sprite.id); });
}

} // namespace tilestride
