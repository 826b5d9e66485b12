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

std::vector<Cut> cutsOf(const Legend& legend, const Transition& transition, const Lattice& cell)
{
    const bool isHexagonal = cell.tiling().isHexagonal();
    std::vector<Cut> cuts;
    if (transition.layout == TransitionLayout::Overlay && transition.recipe) {
        const Tile* from = legend.tiles.find(transition.recipe->from);
        if (const SpriteId source = from ? baseSprite(*from) : SpriteId())
            // Bands that lay on each other would show their rims, so a hexagon gets one for each set of sides.
            for (const Slot& slot : slotsOf(isHexagonal ? TransitionLayout::Edges : transition.layout, cell.tiling()))
                if (slot.border != Border())
                    cuts.push_back({slot.name, source, {slot.border, transition.recipe->style, cell}});
    } else if (transition.layout == TransitionLayout::Nine && !isHexagonal) {
        for (const Slot& slot : slotsOf(transition.layout)) {
            for (const CornerBit corner : {CornerTopRight, CornerTopLeft, CornerBottomRight, CornerBottomLeft}) {
                const bool drawn =
                    slot.border.corners ? slot.border.corners == corner : !(slot.border.edges & ~sidesOf(corner));
                if (const SpriteId source = transition.art.value(slot.name); source && drawn)
                    cuts.push_back({quarterSlot(slot.name, corner),
                                    source,
                                    {{.corners = corner}, {BandStyle::cellSide / 2}, cell}});
            }
        }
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
            QMap<QString, SpriteId> art = transition.art;
            art.removeIf([&](const auto& entry) { return before.sprites[entry.value()].band.has_value(); });
            for (const Cut& cut : cutsOf(legend, transition, cell)) {
                if (art.contains(cut.slot)) // Art that was put into the slot stays.
                    continue;
                Sprite sprite = before.sprites[cut.source];
                sprite.id = {mixed(mixed(legend.id.value) ^ transition.id.value ^ hashOf(cut.slot.toUtf8())) >> 15 | 1};
                sprite.name = transition.name + u'-' + cut.slot;
                sprite.band = cut.band;
                sprite.part.clear();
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
