#include "core/resolve/transitions.h"

#include "core/model/transition_slots.h"

namespace tilestride {

namespace {

/// An overlay that has no art for all the sides together draws them one by one.
QStringList hexSlotsDrawn(const Transition& transition, int sides)
{
    if (transition.layout != TransitionLayout::Overlay || transition.art.contains(hexSlot(sides)))
        return {hexSlot(sides)};
    QStringList names;
    for (int side = 1; side <= sides; side *= 2)
        if (sides & side)
            names << hexSlot(side);
    return names;
}

} // namespace

TransitionRule::TransitionRule(const Transition& transition, const Tiling& tiling)
    : m_transition(&transition), m_tiling(tiling), m_own(transition.tiles.begin(), transition.tiles.end()),
      m_listed(transition.against.begin(), transition.against.end())
{
    if (transition.against.empty())
        m_listed = m_own + QSet<TileId>(transition.joins.begin(), transition.joins.end());
}

const TransitionRule::Sprites& TransitionRule::spritesFor(Border border) const
{
    const int index = border.edges | border.corners << 8;
    if (const auto known = m_sprites.constFind(index); known != m_sprites.constEnd())
        return *known;
    Sprites sprites;
    const QStringList wanted =
        m_tiling.isHexagonal() ? hexSlotsDrawn(*m_transition, border.edges) : slotsDrawn(m_transition->layout, border);
    for (const QString& slot : wanted)
        if (const SpriteId sprite = m_transition->art.value(slot))
            sprites.push_back(sprite);
    // Some quarters alone would leave a hole in the cell.
    if (m_transition->layout == TransitionLayout::Nine && sprites.size() < wanted.size())
        sprites.clear();
    return m_sprites[index] = sprites;
}

bool TransitionRule::isOther(const Grid& cells, Cell cell, TileId centre, const Beyond& beyond) const
{
    const bool isOutside = !cells.bounds().contains(cell);
    const std::optional<TileId> neighbours = isOutside && beyond ? beyond(cell) : std::nullopt;
    if (isOutside && !neighbours) {
        if (m_transition->outside != Outside::Wrap)
            return m_transition->outside == Outside::Other;
        cell = wrappedInto(cells.bounds(), cell);
    }
    const TileId tile = neighbours ? *neighbours : cells.at(cell).tile();
    return tile != centre && m_listed.contains(tile) != m_transition->against.empty();
}

Border TransitionRule::borderAt(const Grid& cells, Cell cell, const Beyond& beyond) const
{
    const TileId centre = cells.at(cell).tile();
    const Point axial = m_tiling.axialOf(plain(cell));
    const auto meets = [&](int dx, int dy) {
        return isOther(cells, toQt(m_tiling.cellOf(axial + Point{dx, dy})), centre, beyond);
    };
    Border border;
    if (m_tiling.isHexagonal()) {
        for (int side = 0; const Direction direction : m_tiling.directions()) {
            const Point step = m_tiling.axialStep(direction);
            border.edges |= (meets(step.x, step.y) ? 1 : 0) << side++;
        }
        return border;
    }
    border.edges = (meets(1, 0) ? EdgeRight : 0) | (meets(-1, 0) ? EdgeLeft : 0) | (meets(0, 1) ? EdgeDown : 0) |
                   (meets(0, -1) ? EdgeUp : 0);
    const auto corner = [&](int dx, int dy, int sides, CornerBit bit) {
        if (!(border.edges & sides) && meets(dx, dy))
            border.corners |= bit;
    };
    corner(1, -1, EdgeRight | EdgeUp, CornerTopRight);
    corner(-1, -1, EdgeLeft | EdgeUp, CornerTopLeft);
    corner(1, 1, EdgeRight | EdgeDown, CornerBottomRight);
    corner(-1, 1, EdgeLeft | EdgeDown, CornerBottomLeft);
    return border;
}

} // namespace tilestride
