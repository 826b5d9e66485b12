#include "core/edits/terrain_brush.h"

#include "core/base/hash.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/edits/terrain_solver.h"

namespace tilestride {

namespace {

class TerrainStroke {
public:
    TerrainStroke(Grid& cells, const Lattice& lattice, const TerrainPalette& palette, const TerrainChoice& choice,
                  quint64 seed)
        : m_cells(cells), m_lattice(lattice), m_palette(palette), m_choice(choice), m_seed(seed)
    {
    }

    int paint(const QRegion& region)
    {
        const std::vector<Cell> rim = paintInside(region);
        int farthest = 0;
        for (int other = 0; other <= std::ssize(m_palette.set().terrains); ++other)
            if (const int distance = m_palette.distance(m_choice.terrain, other);
                distance != TerrainPalette::unreachable)
                farthest = std::max(farthest, distance);
        constexpr int mostRings = 16;
        for (const int spare : {0, 1, 3}) {
            gatherRings(rim, std::min(std::max(1, farthest) + spare, mostRings));
            if (const TerrainSolver::Solution solution = solverOfRings().solve(); solution.misfits == 0)
                return take(solution);
        }
        gatherRings(rim, 1);
        return take(solverOfRings().settleForNearest());
    }

private:
    [[nodiscard]] bool isPainted(Cell cell) const
    {
        return m_box.contains(cell) && m_painted[indexOf(cell - m_box.topLeft(), m_box.size())];
    }
    void markPainted(Cell cell) { m_painted[indexOf(cell - m_box.topLeft(), m_box.size())] = true; }
    [[nodiscard]] double rollAt(Cell cell) const { return static_cast<double>(hashOf(m_seed, cell) >> 11) * 0x1p-53; }

    /// A road cannot go round a corner without a cell there.
    void addElbows(std::vector<QRect>& areas)
    {
        for (const QRect& area : std::vector(areas)) {
            forEachCell(area, [&](Cell cell) {
                for (const int side : {-1, 1}) {
                    const Cell elbow = m_lattice.moved(cell, {side, 0});
                    if (isPainted(m_lattice.moved(cell, {side, 1})) && !isPainted(elbow) &&
                        !isPainted(m_lattice.moved(cell, {0, 1})) && m_box.contains(elbow)) {
                        markPainted(elbow);
                        areas.push_back(rectOf(elbow));
                    }
                }
            });
        }
    }

    /// Paints the cells that have only painted ones around them, and gives the others.
    std::vector<Cell> paintInside(const QRegion& region)
    {
        // What is painted just outside lets a road lead out of the level.
        m_box =
            m_lattice.around(region.boundingRect(), 1) &
            (m_palette.set().kind == TerrainKind::Corner ? m_cells.bounds() : m_lattice.around(m_cells.bounds(), 1));
        m_painted.assign(areaOf(m_box.size()), false);
        const QRegion within = region & m_box;
        std::vector<QRect> areas(within.begin(), within.end());
        for (const QRect& area : areas)
            forEachCell(area, [this](Cell cell) { markPainted(cell); });
        if (m_choice.isNarrow && m_palette.set().kind == TerrainKind::Edge)
            addElbows(areas);
        const TerrainPalette::Pattern* whole = m_palette.patternOf(m_palette.allOf(m_choice.terrain));
        std::vector<Cell> rim;
        for (const QRect& area : areas) {
            reportProgress(&area - areas.data(), std::ssize(areas));
            forEachCell(area & m_cells.bounds(), [&](Cell cell) {
                if (!std::ranges::all_of(markPlaces, [&](QPoint way) { return isPainted(m_lattice.moved(cell, way)); }))
                    rim.push_back(cell);
                else if (!whole)
                    ++m_leftUnpainted;
                else if (m_palette.marksOf(m_cells.at(cell)) != whole->marks)
                    m_cells.set(cell, TerrainPalette::contentOf(*whole, rollAt(cell)));
            });
        }
        return rim;
    }

    /// Nothing for a cell that is left alone: one that is not of the set, or whose terrain meets ours in no way.
    [[nodiscard]] std::optional<TerrainMarks> marksAt(Cell cell) const
    {
        const auto marks = m_cells.bounds().contains(cell) ? m_palette.marksOf(m_cells.at(cell)) : std::nullopt;
        const auto isApart = [&](std::size_t place) {
            return m_palette.distance(m_choice.terrain, marks->at(place)) == TerrainPalette::unreachable;
        };
        return marks && std::ranges::any_of(m_palette.places(), isApart) ? std::nullopt : marks;
    }

    /// The cells that may change, the farthest first.
    void gatherRings(const std::vector<Cell>& rim, int rings)
    {
        m_rings = rim;
        m_inRings = {rim.begin(), rim.end()};
        m_strangers.clear();
        std::size_t first = 0;
        for (int ring = 0; ring < rings; ++ring) {
            const std::size_t past = m_rings.size();
            for (; first < past; ++first) {
                for (const QPoint way : markPlaces) {
                    const Cell next = m_lattice.moved(m_rings[first], way);
                    if (isPainted(next) || m_inRings.contains(next))
                        continue;
                    if (marksAt(next))
                        m_rings.push_back(*m_inRings.insert(next));
                    else if (ring == 0 && m_palette.set().tiles.contains(m_cells.at(next).tile()))
                        m_strangers.insert(next);
                }
            }
        }
        std::ranges::reverse(m_rings);
    }

    /// Visits the cells that share a point, each with that point's place on it. Points count half cells.
    template <typename Visit>
    void forEachCellAt(QPoint point, const Visit& visit) const
    {
        for (std::size_t place = 0; place < markPlaces.size(); ++place)
            if (const QPoint middle = point - markPlaces.at(place); middle.x() % 2 == 0 && middle.y() % 2 == 0)
                visit(m_lattice.cellOf({middle.x() / 2, middle.y() / 2}), place);
    }

    [[nodiscard]] bool isPaintedPoint(QPoint point) const
    {
        const TerrainKind kind = m_palette.set().kind;
        bool any = false;
        bool all = true;
        forEachCellAt(point, [&](Cell cell, std::size_t place) {
            const bool isTopLeft = markPlaces.at(place) == QPoint(-1, -1);
            any = any || (isPainted(cell) && m_cells.bounds().contains(cell) &&
                          (!m_choice.isNarrow || kind != TerrainKind::Corner || isTopLeft));
            const bool joins = kind == TerrainKind::Mixed &&
                               (!m_cells.bounds().contains(cell) ||
                                std::ranges::count(marksAt(cell).value_or(TerrainMarks()), m_choice.terrain) > 0);
            all = all && (isPainted(cell) || joins);
        });
        return any && (all || !m_choice.isNarrow || kind == TerrainKind::Corner);
    }

    /// Nothing at a seam that was there before, which is none of this stroke's business.
    [[nodiscard]] std::optional<TerrainSolver::Joint> jointAt(QPoint point) const
    {
        if (isPaintedPoint(point))
            return TerrainSolver::Joint{m_choice.terrain};
        std::optional<int> agreed;
        bool isSeam = false;
        bool isHeld = false;
        forEachCellAt(point, [&](Cell cell, std::size_t place) {
            if (const std::optional<TerrainMarks> marks = marksAt(cell)) {
                isSeam = isSeam || (agreed && agreed != marks->at(place));
                agreed = marks->at(place);
                isHeld = isHeld || !m_inRings.contains(cell);
            }
        });
        return isSeam ? std::nullopt : std::optional(TerrainSolver::Joint{isHeld ? agreed : std::nullopt});
    }

    [[nodiscard]] TerrainSolver solverOfRings() const
    {
        std::vector<TerrainSolver::Piece> pieces;
        std::vector<TerrainSolver::Joint> joints;
        QHash<QPoint, int> jointOfPoint;
        for (const Cell cell : m_rings) {
            const std::optional<TerrainMarks> present = marksAt(cell);
            TerrainSolver::Piece piece{present, present.value_or(m_palette.allOf(m_choice.terrain))};
            piece.seed = hashOf(~m_seed, cell);
            for (const std::size_t place : m_palette.places()) {
                const QPoint point = m_lattice.axialOf(cell) * 2 + markPlaces.at(place);
                if (!jointOfPoint.contains(point)) {
                    const std::optional<TerrainSolver::Joint> joint = jointAt(point);
                    jointOfPoint[point] = joint ? static_cast<int>(joints.size()) : -1;
                    if (joint)
                        joints.push_back(*joint);
                }
                piece.joints.at(place) = jointOfPoint[point];
            }
            pieces.push_back(piece);
        }
        return {m_palette, std::move(pieces), std::move(joints)};
    }

    int take(const TerrainSolver::Solution& solution)
    {
        for (std::size_t position = 0; position < m_rings.size(); ++position) {
            const Cell cell = m_rings[position];
            if (const auto* pattern = m_palette.patternOf(solution.marks[position]);
                pattern && m_palette.marksOf(m_cells.at(cell)) != pattern->marks)
                m_cells.set(cell, TerrainPalette::contentOf(*pattern, rollAt(cell)));
        }
        return solution.misfits + m_leftUnpainted + static_cast<int>(m_strangers.size());
    }

    Grid& m_cells;
    const Lattice& m_lattice;
    const TerrainPalette& m_palette;
    TerrainChoice m_choice;
    quint64 m_seed;
    QRect m_box;
    std::vector<bool> m_painted;
    std::vector<Cell> m_rings;
    QSet<Cell> m_inRings;
    int m_leftUnpainted = 0; ///< For want of a tile that is all of the terrain.
    QSet<Cell> m_strangers;  ///< Next to what is painted, and of a terrain that never meets it.
};

} // namespace

int paintTerrain(Grid& cells, const Lattice& lattice, const TerrainPalette& palette, const TerrainChoice& choice,
                 const QRegion& region, quint64 seed)
{
    return region.intersects(cells.bounds()) ? TerrainStroke(cells, lattice, palette, choice, seed).paint(region) : 0;
}

Grid cellsByMarks(const Grid& cells, const QRect& area, const TerrainPalette& palette)
{
    std::map<TerrainMarks, TileId> standIns;
    QHash<quint64, CellContent> known;
    Grid part = cells.copied(area);
    part.transform([&](CellContent cell) {
        if (!known.contains(cell.bits())) {
            const auto marks = palette.set().tiles.contains(cell.tile()) ? palette.marksOf(cell) : std::nullopt;
            known[cell.bits()] = marks ? CellContent(standIns.emplace(*marks, cell.tile()).first->second) : cell;
        }
        return known[cell.bits()];
    });
    return part;
}

QString describeMisfits(int count, const TerrainSet& set)
{
    return count == 0 ? QString() : fmt(Tr::tr("“%1” lacks a tile that is needed here, so a seam is left"), set.name);
}

} // namespace tilestride
