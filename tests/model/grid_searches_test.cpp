#include "core/base/regions.h"
#include "core/tools/shapes.h"
#include "tests/support/files.h"

namespace tilestride {

namespace {

Grid randomBlocks(QRandomGenerator& random)
{
    Grid cells({1 + random.bounded(130), 1 + random.bounded(100)});
    for (int block = 0; block < 40; ++block)
        cells.fill({random.bounded(130) - 20, random.bounded(100) - 20, random.bounded(block < 3 ? 120 : 25),
                    random.bounded(block < 3 ? 120 : 25)},
                   CellContent({random.bounded(3U)}, random.bounded(2U)));
    return cells;
}

TEST(GridSearches, AFloodIsWhatSpreadingCellByCellReaches)
{
    QRandomGenerator random(8);
    for (int round = 0; round < 60; ++round) {
        const Grid cells = randomBlocks(random);
        const QRegion within =
            round % 2 ? QRegion(cells.bounds()) : QRegion(-5, 0, 120, 90, QRegion::Ellipse) - QRect(30, 0, 4, 60);
        const Cell from(random.bounded(cells.size().width()), random.bounded(cells.size().height()));
        QSet<Cell> reached;
        for (QList<Cell> waiting{from}; !waiting.isEmpty();) {
            const Cell cell = waiting.takeLast();
            if (!cells.bounds().contains(cell) || !within.contains(cell) || reached.contains(cell) ||
                cells.at(cell).tile() != cells.at(from).tile())
                continue;
            reached << cell;
            waiting << cell + Cell(1, 0) << cell - Cell(1, 0) << cell + Cell(0, 1) << cell - Cell(0, 1);
        }
        const QRegion flooded = floodFrom(cells, from, within);
        forEachCell(cells.bounds().adjusted(-1, -1, 1, 1),
                    [&](Cell cell) { ASSERT_EQ(flooded.contains(cell), reached.contains(cell)); });
    }
}

TEST(GridSearches, DifferencesAndCellsHoldingMissNoCellAndSharedChunksStayApart)
{
    QRandomGenerator random(9);
    for (int round = 0; round < 40; ++round) {
        const Grid before = randomBlocks(random);
        Grid after = before;
        const QRect filled(random.bounded(20), random.bounded(20), 110, 80);
        after.fill(filled, CellContent({7}));
        after.set({40, 40}, CellContent({2}));
        QRegion changed;
        for (const QRect& area : after.differences(before))
            changed += area;
        const QRegion holding = regionOfCells(after.cellsHolding({{2}, {1}}, {3, 3, 100, 100}));
        forEachCell(before.bounds(), [&](Cell cell) {
            const CellContent expected = cell == Cell(40, 40)    ? CellContent({2})
                                         : filled.contains(cell) ? CellContent({7})
                                                                 : before.at(cell);
            ASSERT_EQ(after.at(cell), expected);
            ASSERT_TRUE(expected == before.at(cell) || changed.contains(cell));
            ASSERT_EQ(holding.contains(cell), QRect(3, 3, 100, 100).contains(cell) &&
                                                  (expected.tile().value == 1 || expected.tile().value == 2));
        });
    }
}

} // namespace

} // namespace tilestride
