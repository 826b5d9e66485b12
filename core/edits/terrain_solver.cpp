#include "core/edits/terrain_solver.h"

#include "core/base/hash.h"
#include <cmath>
#include <numeric>

namespace tilestride {

TerrainSolver::TerrainSolver(const TerrainPalette& palette, std::vector<Piece> pieces, std::vector<Joint> joints)
    : m_palette(palette), m_pieces(std::move(pieces)), m_joints(std::move(joints)), m_piecesAt(m_joints.size())
{
    for (int piece = 0; piece < std::ssize(m_pieces); ++piece)
        for (const int joint : m_pieces[piece].joints)
            if (joint >= 0)
                m_piecesAt[joint].push_back(piece);
}

void TerrainSolver::start()
{
    m_allowed.clear();
    for (const Joint& joint : m_joints)
        m_allowed.push_back(joint.terrain ? Terrains().set(*joint.terrain) : Terrains().set());
    m_chosen.assign(m_pieces.size(), std::nullopt);
}

int TerrainSolver::mismatches(const Piece& piece, const TerrainMarks& marks) const
{
    int count = 0;
    for (const std::size_t place : m_palette.places())
        count += piece.joints[place] >= 0 && !m_allowed[piece.joints[place]][marks[place]] ? 1 : 0;
    return count;
}

std::vector<TerrainMarks> TerrainSolver::candidatesFor(const Piece& piece, int mostMismatches) const
{
    std::vector<std::tuple<int, int, double, TerrainMarks>> ranked;
    quint64 roll = piece.seed;
    for (const TerrainPalette::Pattern& pattern : m_palette.patterns()) {
        const int wrong = mismatches(piece, pattern.marks);
        if (pattern.weight <= 0 || wrong > mostMismatches)
            continue;
        int distance = 0;
        for (const std::size_t place : m_palette.places())
            distance += m_palette.distance(piece.wanted[place], pattern.marks[place]);
        // Among equals, the least of these is each one's as often as its weight says.
        const double race = -std::log(static_cast<double>((mixed(++roll) >> 11) + 1) * 0x1p-53) / pattern.weight;
        ranked.emplace_back(wrong, distance, race, pattern.marks);
    }
    std::ranges::sort(ranked);
    std::vector<TerrainMarks> candidates;
    candidates.reserve(ranked.size());
    for (const auto& each : ranked)
        candidates.push_back(std::get<TerrainMarks>(each));
    return candidates;
}

void TerrainSolver::narrow(int joint, const Terrains& allowed, std::vector<int>& waiting)
{
    if (joint < 0 || (m_allowed[joint] & ~allowed).none())
        return;
    m_trail.emplace_back(joint, m_allowed[joint]);
    m_allowed[joint] &= allowed;
    waiting.insert(waiting.end(), m_piecesAt[joint].begin(), m_piecesAt[joint].end());
}

bool TerrainSolver::propagate(std::vector<int> waiting)
{
    while (!waiting.empty()) {
        const int position = waiting.back();
        waiting.pop_back();
        if (m_chosen[position])
            continue;
        const Piece& piece = m_pieces[position];
        std::array<Terrains, markPlaces.size()> possible;
        const auto consider = [&](const TerrainMarks& marks) {
            if (mismatches(piece, marks) == 0)
                for (const std::size_t place : m_palette.places())
                    possible[place][marks[place]] = true;
        };
        if (piece.present)
            consider(*piece.present);
        for (const TerrainPalette::Pattern& pattern : m_palette.patterns())
            if (pattern.weight > 0)
                consider(pattern.marks);
        if (possible[m_palette.places().front()].none())
            return false;
        for (const std::size_t place : m_palette.places())
            narrow(piece.joints[place], possible[place], waiting);
    }
    return true;
}

bool TerrainSolver::tryMarks(int piece, const TerrainMarks& marks)
{
    if (mismatches(m_pieces[piece], marks) > 0)
        return false;
    m_trail.clear();
    m_chosen[piece] = marks;
    std::vector<int> waiting;
    for (const std::size_t place : m_palette.places())
        narrow(m_pieces[piece].joints[place], Terrains().set(marks[place]), waiting);
    if (propagate(std::move(waiting)))
        return true;
    for (; !m_trail.empty(); m_trail.pop_back())
        m_allowed[m_trail.back().first] = m_trail.back().second;
    m_chosen[piece].reset();
    return false;
}

std::vector<int> TerrainSolver::attempt(const std::vector<int>& urgent)
{
    std::vector<int> all(m_pieces.size());
    std::iota(all.begin(), all.end(), 0);
    start();
    if (!propagate(all))
        return all;
    const auto keep = [this](int piece) {
        return m_chosen[piece] || (m_pieces[piece].present && tryMarks(piece, *m_pieces[piece].present));
    };
    const auto settle = [&](int piece) {
        return keep(piece) || std::ranges::any_of(candidatesFor(m_pieces[piece], 0),
                                                  [&](const TerrainMarks& marks) { return tryMarks(piece, marks); });
    };
    std::ranges::for_each(urgent, settle);
    std::ranges::for_each(all, keep);
    std::erase_if(all, settle);
    return all;
}

TerrainSolver::Solution TerrainSolver::solve()
{
    // Looking one choice ahead seldom fails. Where it does, the pieces that were left over go first the next time.
    constexpr int mostAttempts = 8;
    std::vector<int> urgent;
    std::vector<int> left = attempt(urgent);
    for (int attempts = 1; attempts < mostAttempts && !left.empty() && left.size() < m_pieces.size(); ++attempts) {
        urgent.insert(urgent.begin(), left.begin(), left.end());
        left = attempt(urgent);
    }
    Solution solution{.misfits = static_cast<int>(left.size())};
    for (const std::optional<TerrainMarks>& marks : m_chosen)
        solution.marks.push_back(marks.value_or(TerrainMarks()));
    return solution;
}

TerrainSolver::Solution TerrainSolver::settleForNearest()
{
    start();
    Solution solution{std::vector<TerrainMarks>(m_pieces.size())};
    for (int position = static_cast<int>(m_pieces.size()) - 1; position >= 0; --position) {
        const Piece& piece = m_pieces[position];
        const std::vector<TerrainMarks> candidates = candidatesFor(piece, std::ssize(markPlaces));
        const bool stays = candidates.empty() || (piece.present && mismatches(piece, *piece.present) <=
                                                                       mismatches(piece, candidates.front()));
        const TerrainMarks& marks = solution.marks[position] =
            stays ? piece.present.value_or(TerrainMarks()) : candidates.front();
        solution.misfits += mismatches(piece, marks) > 0 ? 1 : 0;
        for (const std::size_t place : m_palette.places())
            if (const int joint = piece.joints[place]; joint >= 0 && m_allowed[joint].all())
                m_allowed[joint] = Terrains().set(marks[place]);
    }
    return solution;
}

} // namespace tilestride
