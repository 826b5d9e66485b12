#pragma once

#include "core/model/terrain_set.h"
#include <QHash>

namespace tilestride {

/// What the terrain brush can paint with one set.
class TerrainPalette {
public:
    /// All the ways to show the same marks.
    struct Pattern {
        TerrainMarks marks{};
        std::vector<std::pair<CellContent, double>> contents; ///< Each with the sum of the probabilities up to its own.
        double weight = 0;                                    ///< 0 if it is never painted.
    };
    static constexpr int unreachable = 1000;

    TerrainPalette(TerrainSet set, const Tiling& tiling);

    [[nodiscard]] const TerrainSet& set() const { return m_set; }
    [[nodiscard]] const std::vector<Pattern>& patterns() const { return m_patterns; }
    [[nodiscard]] const Pattern* patternOf(const TerrainMarks& marks) const;
    /// The places that the set uses, in `markPlaces`.
    [[nodiscard]] const std::vector<std::size_t>& places() const { return m_places; }
    [[nodiscard]] TerrainMarks allOf(int terrain) const;
    /// In a set whose terrains end in nothing, a cell with no tile of the set has no terrain anywhere. In any other
    /// set, nothing is known of it.
    [[nodiscard]] std::optional<TerrainMarks> marksOf(CellContent content) const;
    /// How many tiles it takes to get from one terrain to another.
    [[nodiscard]] int distance(int from, int to) const { return m_distances[from][to]; }
    /// `roll` is from 0 up to 1.
    [[nodiscard]] static CellContent contentOf(const Pattern& pattern, double roll);

private:
    void addTiles(bool areFlipped);
    void measureDistances();

    TerrainSet m_set;
    Tiling m_tiling;
    std::vector<std::size_t> m_places;
    std::vector<Pattern> m_patterns;
    std::map<TerrainMarks, std::size_t> m_positions;
    bool m_endsInNothing = false;
    std::vector<std::vector<int>> m_distances;
};

} // namespace tilestride
