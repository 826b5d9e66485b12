#include "core/resolve/beyond_edges.h"

#include "core/resolve/world_layout.h"
#include "core/runtime/world.h"

namespace tilestride {

namespace {

std::optional<Cell> cellBeyond(const Level& level, const Level& other, Cell cell)
{
    const QPoint apart = *level.settings.place - *other.settings.place;
    if (const std::optional<Point> first = other.lattice().mesh().firstCellOf(level.lattice().mesh(), plain(apart))) {
        const Cell there = other.lattice().moved(toQt(*first), level.lattice().axialOf(cell));
        return other.bounds().contains(there) ? std::optional(there) : std::nullopt;
    }
    const QSize side = level.settings.tileSize;
    const QPoint pixel = apart + QPoint(static_cast<int>(pixelOfCell(cell.x(), level.size.width(), side.width())),
                                        static_cast<int>(pixelOfCell(cell.y(), level.size.height(), side.height())));
    return boundsOf(other.sizeInPixels()).contains(pixel) ? std::optional(other.lattice().cellAt(pixel)) : std::nullopt;
}

} // namespace

BeyondEdges::BeyondEdges(const LevelView& view)
{
    bool looksAround = !ruleLayers(view.allLayers()).empty();
    for (int layer = 0; layer < view.layerCount(); ++layer)
        looksAround |= !view.legend(layer).transitions.empty();
    for (const Level* level : looksAround ? neighboursOf(view.project(), view.level()) : std::vector<const Level*>())
        m_neighbours.emplace_back(view.project(), level->id);
}

std::optional<TileId> BeyondEdges::tileAt(const LevelView& view, int layer, Cell cell) const
{
    for (const LevelView& other : m_neighbours) {
        const std::optional<Cell> beyond = cellBeyond(view.level(), other.level(), cell);
        if (!beyond)
            continue;
        const auto named = std::ranges::find(other.layers(), view.layers()[layer].name, &Layer::name);
        const int there = named == other.layers().end() ? layer : static_cast<int>(named - other.layers().begin());
        const Tile* tile = there < other.layerCount() ? other.tileAt(there, *beyond) : nullptr;
        if (!tile || &other.legend(there) == &view.legend(layer))
            return tile ? tile->id : TileId();
        const Tile* own = view.legend(layer).tiles.findIf([&](const Tile& each) { return each.name == tile->name; });
        return own ? own->id : TileId();
    }
    return std::nullopt;
}

bool BeyondEdges::isSameAs(const BeyondEdges& other) const
{
    return std::ranges::equal(m_neighbours, other.m_neighbours, [](const LevelView& one, const LevelView& another) {
        return &one.level() == &another.level() && one.project().legends == another.project().legends;
    });
}

} // namespace tilestride
