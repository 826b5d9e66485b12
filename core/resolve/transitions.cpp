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

SpriteId variantAt(const std::vector<SpriteId>& variants, Cell cell, const TransitionRule::Roll& roll)
{
    return variants.size() == 1 ? variants.front() : variants[roll(cell) % variants.size()];
}

} // namespace

int sightOf(const Transition& transition)
{
    return isTall(transition.layout) ? 3 : 1;
}

TransitionRule::TransitionRule(const Transition& transition, const Tiling& tiling)
    : m_transition(&transition), m_tiling(tiling), m_own(transition.tiles.begin(), transition.tiles.end()),
      m_listed(transition.against.begin(), transition.against.end())
{
    if (transition.against.empty() || spills())
        m_listed = m_own + QSet<TileId>(transition.joins.begin(), transition.joins.end());
}

const std::vector<TransitionRule::Variants>& TransitionRule::slotsFor(Border border) const
{
    const int index = border.edges | border.corners << 8 | (border.isFace ? 1 << 16 : 0);
    if (const auto known = m_slots.constFind(index); known != m_slots.constEnd())
        return *known;
    std::vector<Variants> filled;
    const QStringList wanted =
        m_tiling.isHexagonal() ? hexSlotsDrawn(*m_transition, border.edges) : slotsDrawn(m_transition->layout, border);
    for (const QString& slot : wanted)
        if (m_transition->art.contains(slot))
            filled.push_back(variantsIn(*m_transition, slot));
    // Some quarters alone would leave a hole in the cell.
    if (usesQuarters(m_transition->layout) && std::ssize(filled) < wanted.size())
        filled.clear();
    return m_slots[index] = filled;
}

TransitionRule::Sprites TransitionRule::spritesAt(const Grid& cells, Cell cell, const Beyond& beyond,
                                                  const Roll& roll) const
{
    if (spills())
        return quartersOfPoints(cells, cell, beyond, roll);
    Sprites sprites;
    for (const Variants& variants : slotsFor(borderAt(cells, cell, beyond)))
        sprites.push_back(variantAt(variants, cell, roll));
    return sprites;
}

TransitionRule::Sprites TransitionRule::quartersOfPoints(const Grid& cells, Cell cell, const Beyond& beyond,
                                                         const Roll& roll) const
{
    const Point axial = m_tiling.axialOf(plain(cell));
    const auto cellAt = [&](int dx, int dy) { return toQt(m_tiling.cellOf(axial + Point{dx, dy})); };
    // A bit for each of the nine cells around, row by row.
    int own = 0;
    int joined = 0;
    for (int place = 0; place < 9; ++place) {
        const TileId tile = tileAt(cells, cellAt(place % 3 - 1, place / 3 - 1), beyond).value_or(TileId());
        own |= m_own.contains(tile) ? 1 << place : 0;
        joined |= m_listed.contains(tile) ? 1 << place : 0;
    }
    Sprites sprites;
    for (int corner = 0; corner < 4; ++corner) {
        const auto pointOf = [first = corner % 2 + corner / 2 * 3](int bits) {
            return (bits >> first & 3) | (bits >> (first + 1) & 12);
        };
        if (pointOf(own) == 0)
            continue;
        const int index = pointOf(joined) * 4 + corner;
        if (!m_quarters.contains(index))
            m_quarters[index] =
                variantsIn(*m_transition, quarterSlot(pointSlot(pointOf(joined)), allCorners.at(corner)));
        if (const Variants& variants = *m_quarters.constFind(index); !variants.empty())
            sprites.push_back(variantAt(variants, cellAt(corner % 2, corner / 2), roll));
    }
    return sprites;
}

std::optional<TileId> TransitionRule::tileAt(const Grid& cells, Cell cell, const Beyond& beyond) const
{
    const QRect bounds = cells.bounds();
    if (bounds.contains(cell))
        return cells.at(cell).tile();
    if (const std::optional<TileId> neighbours = beyond ? beyond(cell) : std::nullopt)
        return neighbours;
    if (m_transition->outside == Outside::Wrap)
        return cells.at(wrappedInto(bounds, cell)).tile();
    // What several cells look at together has to be the same for them all.
    if (m_transition->outside == Outside::Same &&
        (spills() || (isTall(m_transition->layout) && !m_tiling.isHexagonal())))
        return cells.at(nearestIn(bounds, cell)).tile();
    return std::nullopt;
}

Border TransitionRule::borderAt(const Grid& cells, Cell cell, const Beyond& beyond) const
{
    const TileId centre = cells.at(cell).tile();
    const Point axial = m_tiling.axialOf(plain(cell));
    const auto isOther = [&](int dx, int dy) {
        const std::optional<TileId> tile = tileAt(cells, toQt(m_tiling.cellOf(axial + Point{dx, dy})), beyond);
        return tile ? *tile != centre && m_listed.contains(*tile) != m_transition->against.empty()
                    : m_transition->outside == Outside::Other;
    };
    const bool hasFaces = isTall(m_transition->layout) && !m_tiling.isHexagonal();
    const auto isFace = [&](int dx, int dy) { return hasFaces && (isOther(dx, dy + 1) || isOther(dx, dy + 2)); };
    Border border{.isFace = isFace(0, 0)};
    const auto meets = [&](int dx, int dy) { return isOther(dx, dy) || isFace(dx, dy) != border.isFace; };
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
