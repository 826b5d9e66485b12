#include "core/base/regions.h"
#include "core/model/lattice.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/tilings.h"

#include <QRandomGenerator>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

/// Sizes are odd and even, and sides go from none to all.
Lattice randomLattice(QRandomGenerator& random)
{
    Tiling tiling = tilingBy(random.generate());
    const QSize tile(random.bounded(6, 70), random.bounded(6, 70));
    tiling.side = tiling.isHexagonal() ? random.bounded(2, tiling.byColumns ? tile.width() - 1 : tile.height() - 1) : 0;
    return {tiling, tile, {random.bounded(1, 30), random.bounded(1, 30)}};
}

Cell randomCell(QRandomGenerator& random)
{
    return {random.bounded(-40, 40), random.bounded(-40, 40)};
}

RC_GTEST_PROP(Lattices, PickingACellsCentreGivesThatCell, (quint32 seed))
{
    QRandomGenerator random(seed);
    const Lattice lattice = randomLattice(random);
    forEachCell({randomCell(random), QSize(5, 5)}, [&](Cell cell) {
        RC_ASSERT(lattice.cellAt(lattice.centreOf(cell)) == cell);
        RC_ASSERT(lattice.cellAt(toQt(lattice.mesh().pixelOf(middleOf(plain(cell))))) == cell);
    });
}

RC_GTEST_PROP(Lattices, APickedCellHasThePointInItsOutline, (quint32 seed))
{
    QRandomGenerator random(seed);
    const Lattice lattice = randomLattice(random);
    for (int count = 0; count < 30; ++count) {
        const QPointF point(random.bounded(900.0) - 300, random.bounded(900.0) - 300);
        const Cell cell = lattice.cellAt(point);
        RC_ASSERT(lattice.outlineOf(rectOf(cell)).containsPoint(point, Qt::OddEvenFill));
        RC_ASSERT(lattice.cellsOver(QRectF(point, QSizeF(0.01, 0.01))).contains(cell));
        const QRect area(cell - Cell(random.bounded(6), random.bounded(6)), QSize(4, 3));
        RC_ASSERT(lattice.outlineOf(area).containsPoint(point, Qt::OddEvenFill) == area.contains(cell));
    }
}

RC_GTEST_PROP(Lattices, NeighboursAreMutualAndShareASide, (quint32 seed))
{
    QRandomGenerator random(seed);
    const Lattice lattice = randomLattice(random);
    const Cell cell = randomCell(random);
    RC_ASSERT(lattice.neighboursOf(cell).size() == (lattice.tiling().isHexagonal() ? 6 : 4));
    for (const Direction direction : lattice.tiling().directions()) {
        const Cell other = lattice.neighbourOf(cell, direction);
        RC_ASSERT(lattice.neighbourOf(other, oppositeOf(direction)) == cell);
        RC_ASSERT(lattice.distance(cell, other) == 1);
        const QPointF way = lattice.centreOf(other) - lattice.centreOf(cell);
        RC_ASSERT(QPoint((way.x() > 0) - (way.x() < 0), (way.y() > 0) - (way.y() < 0)) == toQt(offsetOf(direction)));
        RC_ASSERT(lattice.sideOf(cell, direction).p1() == lattice.sideOf(other, oppositeOf(direction)).p2());
    }
}

RC_GTEST_PROP(Lattices, TheDistanceIsThatOfTheShortestWalk, (quint32 seed))
{
    QRandomGenerator random(seed);
    const Lattice lattice = randomLattice(random);
    const Cell from = randomCell(random);
    QSet<Cell> reached{from};
    for (int steps = 1; steps < 5; ++steps)
        for (const Cell cell : reached.values())
            for (const Cell next : lattice.neighboursOf(cell))
                if (!reached.contains(next))
                    RC_ASSERT(lattice.distance(from, *reached.insert(next)) == steps);
}

RC_GTEST_PROP(Lattices, MovingAndCuttingOutKeepEveryShape, (quint32 seed))
{
    QRandomGenerator random(seed);
    const Lattice lattice = randomLattice(random);
    const auto isSamePlace = [](QPointF one, QPointF other) { return (one - other).manhattanLength() <= 2; };
    const QRect area(randomCell(random), QSize(3, 4));
    const QPoint way = randomCell(random);
    const QPointF pixels = lattice.centreOf(lattice.moved(Cell(), way)) - lattice.centreOf({});
    std::vector<Cell> moved;
    forEachCell(area, [&](Cell cell) {
        moved.push_back(lattice.moved(cell, way));
        RC_ASSERT(isSamePlace(lattice.centreOf(moved.back()), lattice.centreOf(cell) + pixels));
        RC_ASSERT(isSamePlace(lattice.partOf(area).centreOf(cell - area.topLeft()) + lattice.cornerOfPart(area),
                              lattice.centreOf(cell)));
    });
    RC_ASSERT(lattice.moved(QRegion(area), way) == regionOfCells(moved));
}

TEST(Lattices, BoxesAndPicturesAreThoseOfTiled)
{
    const Lattice diamond(isometric, {32, 16}, {7, 6});
    EXPECT_EQ(diamond.sizeInPixels(), QSize(208, 104));
    EXPECT_EQ(diamond.boxOf({2, 1}), QRect(96, 24, 32, 16));
    const Lattice odd({CellShape::Hexagonal, false, false, 13}, {33, 29}, {7, 6});
    EXPECT_EQ(odd.sizeInPixels(), QSize(240, 127));
    EXPECT_EQ(odd.boxOf({2, 1}), QRect(80, 20, 32, 28));
    const Lattice columns({CellShape::Staggered, true, true}, {32, 16}, {7, 6});
    EXPECT_EQ(columns.sizeInPixels(), QSize(128, 104));
    EXPECT_EQ(columns.boxOf({2, 1}), QRect(32, 24, 32, 16));
}

RC_GTEST_PROP(Grids, OneThatIsCutAndGrownAgreesWithAPlainTable, (quint32 seed))
{
    QRandomGenerator random(seed);
    Grid grid({50, 40});
    QHash<Cell, CellContent> plainCells;
    for (int step = 0; step < 6; ++step) {
        const QRect filled(random.bounded(-5, 60), random.bounded(-5, 60), random.bounded(1, 70),
                           random.bounded(1, 70));
        const CellContent content(TileId{random.bounded(3U)}, random.bounded(2) * random.bounded(32));
        const Grid unfilled = grid;
        grid.fill(filled, content);
        QRegion differing;
        for (const QRect& area : grid.differences(unfilled))
            differing += area;
        forEachCell(filled & grid.bounds(), [&](Cell cell) {
            RC_ASSERT(std::exchange(plainCells[cell], content) == content || differing.contains(cell));
        });

        const QRect area = grid.bounds().adjusted(random.bounded(-40, 20), random.bounded(-40, 20), 0, 0);
        const QRect kept(area.topLeft(), QSize(random.bounded(30, 100), random.bounded(30, 100)));
        grid = grid.copied(kept);
        const QHash<Cell, CellContent> before = std::exchange(plainCells, {});
        Grid rewritten(kept.size());
        std::vector<CellContent> row(kept.width());
        qsizetype ones = 0;
        for (int y = 0; y < kept.height(); ++y) {
            grid.readRow(y, row);
            rewritten.writeRow(y, row);
            for (int x = 0; x < kept.width(); ++x) {
                plainCells[{x, y}] = before.value(kept.topLeft() + Cell(x, y));
                ones += row[x].tile().value == 1 ? 1 : 0;
                if (row[x] != plainCells[{x, y}] || grid.at({x, y}) != row[x])
                    RC_FAIL("a cell differs");
            }
        }
        RC_ASSERT(rewritten == grid);
        RC_ASSERT(std::ssize(grid.cellsHolding({TileId{1}}, grid.bounds())) == ones);
    }
}

} // namespace
} // namespace tilestride
