#pragma once

#include "core/base/geometry.h"
#include "core/edits/terrain_palette.h"
#include <bitset>

namespace tilestride {

/// Finds marks for some cells so that they agree wherever they meet, and changes as few of them as it can.
class TerrainSolver {
public:
    /// A corner or an edge.
    struct Joint {
        std::optional<int> terrain; ///< If it is given.
    };
    struct Piece {
        std::optional<TerrainMarks> present;
        TerrainMarks wanted{};
        /// Its joint at each of `markPlaces`, or -1 where it need not agree with anything.
        std::array<int, markPlaces.size()> joints{-1, -1, -1, -1, -1, -1, -1, -1};
        quint64 seed = 0;
    };
    struct Solution {
        std::vector<TerrainMarks> marks; ///< For each piece.
        int misfits = 0;                 ///< The pieces for which the set has nothing that fits.
    };

    /// The earlier a piece comes, the sooner it is left as it is.
    TerrainSolver(const TerrainPalette& palette, std::vector<Piece> pieces, std::vector<Joint> joints);

    [[nodiscard]] Solution solve();
    /// Gives each piece in turn what fits best so far. It is for where there is no solution.
    [[nodiscard]] Solution settleForNearest();

private:
    using Terrains = std::bitset<256>;

    void start();
    [[nodiscard]] int mismatches(const Piece& piece, const TerrainMarks& marks) const;
    /// Best first.
    [[nodiscard]] std::vector<TerrainMarks> candidatesFor(const Piece& piece, int mostMismatches) const;
    void narrow(int joint, const Terrains& allowed, std::vector<int>& waiting);
    /// Takes from each joint the terrains that one of its pieces cannot show. False if a piece is left with nothing.
    [[nodiscard]] bool propagate(std::vector<int> waiting);
    [[nodiscard]] bool tryMarks(int piece, const TerrainMarks& marks);
    /// Gives the pieces that were left with nothing.
    [[nodiscard]] std::vector<int> attempt(const std::vector<int>& urgent);

    const TerrainPalette& m_palette;
    std::vector<Piece> m_pieces;
    std::vector<Joint> m_joints;
    std::vector<std::vector<int>> m_piecesAt;
    std::vector<Terrains> m_allowed; ///< By joint.
    std::vector<std::pair<int, Terrains>> m_trail;
    std::vector<std::optional<TerrainMarks>> m_chosen;
};

} // namespace tilestride
