#include "world.h"

namespace tilestride {

World::World(Levels levels, std::vector<std::string> itemNames)
    : m_levels(std::move(levels)), m_itemNames(std::move(itemNames)), m_neighbours(m_levels.size()),
      m_surroundings(m_levels.size())
{
    for (int level = 0; level < levelCount(); ++level) {
        m_byId[m_levels[level]->id] = level;
        m_firstThings.push_back(m_firstThings.back() + static_cast<int>(m_levels[level]->things.size()));
    }
    findNeighbours();
    measureSurroundings();
    for (int level = 0; level < levelCount(); ++level) {
        const auto hasShapes = [this](int other) { return m_levels[other]->usesShapes(); };
        m_shapesNear.push_back(hasShapes(level) || std::ranges::any_of(m_neighbours[level], hasShapes));
    }
}

void World::findNeighbours()
{
    std::vector<int> placed;
    for (int level = 0; level < levelCount(); ++level)
        if (m_levels[level]->place)
            placed.push_back(level);
    std::ranges::sort(placed, {}, [this](int level) { return m_levels[level]->place->x; });
    for (auto left = placed.begin(); left != placed.end(); ++left) {
        const Box box = boxOf(*left);
        for (auto right = left + 1; right != placed.end() && boxOf(*right).corner.x <= box.end().x; ++right) {
            if (!box.touches(boxOf(*right)))
                continue;
            if (adjoin((*this)[*left].mesh, (*this)[*right].mesh, boxOf(*right).corner - box.corner)) {
                m_neighbours[*left].push_back(*right);
                m_neighbours[*right].push_back(*left);
            } else {
                m_misfits.emplace_back(*left, *right);
            }
        }
    }
    for (std::vector<int>& neighbours : m_neighbours)
        std::ranges::sort(neighbours);
}

void World::measureSurroundings()
{
    for (int first = 0; first < levelCount(); ++first) {
        if (m_surroundings[first] || m_neighbours[first].empty())
            continue;
        std::vector<int> joined{first};
        Box bounds = m_surroundings[first].emplace(boxOf(first));
        for (std::size_t next = 0; next < joined.size(); ++next) {
            for (const int level : m_neighbours[joined[next]]) {
                if (!m_surroundings[level]) {
                    bounds = bounds.united(m_surroundings[level].emplace(boxOf(level)));
                    joined.push_back(level);
                }
            }
        }
        for (const int level : joined)
            m_surroundings[level] = bounds;
    }
}

int World::levelWithId(std::uint64_t id) const
{
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? none : found->second;
}

std::optional<Spot> World::arrivalOf(const Doorway& door) const
{
    const int level = levelWithId(door.level);
    if (level == none)
        return std::nullopt;
    return Spot{level, m_levels[level]->clamped(door.entry.value_or(m_levels[level]->start))};
}

std::optional<Spot> World::locateOutside(int level, Point cell) const
{
    const CompiledLevel& here = *m_levels[level];
    for (const int other : m_neighbours[level]) {
        const CompiledLevel& there = *m_levels[other];
        const Point apart = *here.place - *there.place;
        if (const std::optional<Point> first = there.mesh.firstCellOf(here.mesh, apart)) {
            if (const Point own = there.tiling().cellOf(there.tiling().axialOf(*first) + here.tiling().axialOf(cell));
                there.contains(own))
                return Spot{other, own};
            continue;
        }
        const std::int64_t x = apart.x + pixelOfCell(cell.x, here.size.x, here.tileSize.x);
        const std::int64_t y = apart.y + pixelOfCell(cell.y, here.size.y, here.tileSize.y);
        if (x >= 0 && y >= 0 && x < there.sizeInPixels().x && y < there.sizeInPixels().y)
            return Spot{other, {static_cast<int>(x / there.tileSize.x), static_cast<int>(y / there.tileSize.y)}};
    }
    return std::nullopt;
}

Box World::surroundingsOf(int level) const
{
    const std::optional<Box>& joined = m_surroundings[level];
    return joined ? Box{joined->corner - *m_levels[level]->place, joined->size}
                  : Box{{}, m_levels[level]->sizeInPixels()};
}

} // namespace tilestride
