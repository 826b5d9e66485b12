#include "core/edits/terrain_palette.h"

#include <deque>
#include <set>

namespace tilestride {

namespace {

/// Those that a set allows, besides none.
std::vector<unsigned> flipsAllowedBy(const TerrainFlips& allowed)
{
    std::vector<unsigned> found;
    for (unsigned flips = 1; flips <= squareFlips; ++flips) {
        const bool isTurn = std::popcount(flips) % 2 == 0;
        const bool isPlainFlip = !(flips & FlipDiagonal) && (allowed.across || !(flips & FlipHorizontal)) &&
                                 (allowed.down || !(flips & FlipVertical));
        if (allowed.rotates ? isTurn || allowed.across || allowed.down : isPlainFlip)
            found.push_back(flips);
    }
    return found;
}

} // namespace

TerrainPalette::TerrainPalette(TerrainSet set, const Tiling& tiling) : m_set(std::move(set)), m_tiling(tiling)
{
    for (std::size_t place = 0; place < markPlaces.size(); ++place)
        if (usesPlace(m_set.kind, place))
            m_places.push_back(place);
    addTiles(false);
    addTiles(true);
    m_endsInNothing = std::ranges::any_of(m_patterns, [this](const Pattern& pattern) {
        return std::ranges::any_of(m_places, [&](std::size_t place) { return pattern.marks.at(place) == 0; });
    });
    if (m_endsInNothing && m_positions.emplace(TerrainMarks(), m_patterns.size()).second)
        m_patterns.push_back({{}, {{CellContent(), 1}}, 1});
    measureDistances();
}

void TerrainPalette::addTiles(bool areFlipped)
{
    std::set<TerrainMarks> settled;
    for (const Pattern& pattern : m_patterns)
        if (m_set.flips.prefersUpright && pattern.weight > 0)
            settled.insert(pattern.marks);
    for (const auto& [id, tile] : std::as_const(m_set.tiles).asKeyValueRange()) {
        for (const unsigned flips : areFlipped ? flipsAllowedBy(m_set.flips) : std::vector{0U}) {
            const TerrainMarks marks = flippedMarks(tile.marks, flips, m_tiling);
            if (m_positions.emplace(marks, m_patterns.size()).second)
                m_patterns.push_back({marks});
            if (tile.probability <= 0 || settled.contains(marks))
                continue;
            Pattern& pattern = m_patterns[m_positions[marks]];
            const double sum = tile.probability + (pattern.contents.empty() ? 0 : pattern.contents.back().second);
            pattern.contents.emplace_back(CellContent(id, flips), sum);
            pattern.weight = sum;
            // A terrain that is never to be chosen can still be painted, and be needed between two others.
            constexpr double least = 1e-9;
            for (const std::uint8_t terrain : marks)
                pattern.weight *= terrain == 0 ? 1 : std::max(least, m_set.terrains.at(terrain - 1).probability);
        }
    }
}

void TerrainPalette::measureDistances()
{
    const std::size_t count = m_set.terrains.size() + 1;
    std::vector<std::set<int>> touching(count);
    for (const Pattern& pattern : m_patterns)
        for (const std::size_t one : pattern.weight > 0 ? m_places : std::vector<std::size_t>())
            for (const std::size_t other : m_places)
                touching[pattern.marks.at(one)].insert(pattern.marks.at(other));
    m_distances.assign(count, std::vector(count, unreachable));
    for (int from = 0; from < std::ssize(m_distances); ++from) {
        std::vector<int>& distances = m_distances[from];
        distances[from] = 0;
        for (std::deque<int> waiting{from}; !waiting.empty(); waiting.pop_front()) {
            for (const int next : touching[waiting.front()]) {
                if (distances[next] == unreachable) {
                    distances[next] = distances[waiting.front()] + 1;
                    waiting.push_back(next);
                }
            }
        }
    }
}

const TerrainPalette::Pattern* TerrainPalette::patternOf(const TerrainMarks& marks) const
{
    const auto found = m_positions.find(marks);
    return found == m_positions.end() || m_patterns[found->second].weight <= 0 ? nullptr : &m_patterns[found->second];
}

TerrainMarks TerrainPalette::allOf(int terrain) const
{
    TerrainMarks marks{};
    for (const std::size_t place : m_places)
        marks.at(place) = static_cast<std::uint8_t>(terrain);
    return marks;
}

std::optional<TerrainMarks> TerrainPalette::marksOf(CellContent content) const
{
    const auto found = m_set.tiles.constFind(content.tile());
    if (found == m_set.tiles.cend())
        return m_endsInNothing ? std::optional(TerrainMarks()) : std::nullopt;
    return content.flips() == 0 ? found->marks : flippedMarks(found->marks, content.flips(), m_tiling);
}

CellContent TerrainPalette::contentOf(const Pattern& pattern, double roll)
{
    const auto found = std::ranges::upper_bound(pattern.contents, roll * pattern.contents.back().second, {},
                                                &std::pair<CellContent, double>::second);
    return found == pattern.contents.end() ? pattern.contents.back().first : found->first;
}

} // namespace tilestride
