#include "core/model/layer_cells.h"

#include "core/base/limits.h"

namespace tilestride {

QSize cellsToCover(const Level& level, QSize cellSize)
{
    return cellsOverlapping(level.bounds(), level.settings.tileSize, cellSize).size();
}

Status checkCellSize(const Level& level, QSize cellSize)
{
    if (!level.settings.tiling.isSquare())
        return fail("needs-squares", tr("only a level of squares can have a layer with a cell size of its own"));
    const QSize cells = cellsToCover(level, cellSize);
    return limits::checkLevelSize(cells.width(), cells.height()).map_error([&](Problem problem) {
        problem.message = fmt(tr("a layer with cells of %1 pixels would be too large: %2"), cellSize, problem.message);
        return problem;
    });
}

QRect cellsOverlapping(const QRect& cells, QSize from, QSize to)
{
    const auto cellOf = [](qint64 pixel, int side) {
        return static_cast<int>(
            std::clamp<qint64>(floorDiv<qint64>(pixel, side), -limits::worldCoordinate, limits::worldCoordinate));
    };
    return {Cell(cellOf(qint64{cells.left()} * from.width(), to.width()),
                 cellOf(qint64{cells.top()} * from.height(), to.height())),
            Cell(cellOf((cells.right() + qint64{1}) * from.width() - 1, to.width()),
                 cellOf((cells.bottom() + qint64{1}) * from.height() - 1, to.height()))};
}

CellContent sampleOf(const Grid& cells, QSize from, QSize to, Cell cell)
{
    const QPoint middle = inPixels(cell, to) + QPoint(to.width() / 2, to.height() / 2);
    CellContent found = cells.at({floorDiv(middle.x(), from.width()), floorDiv(middle.y(), from.height())});
    if (!found && (from.width() < to.width() || from.height() < to.height()))
        forEachCell(cellsOverlapping(rectOf(cell), to, from),
                    [&](Cell part) { found = found ? found : cells.at(part); });
    return found;
}

Grid resampled(const Grid& cells, QSize from, QSize to, QSize size)
{
    Grid result(size);
    std::vector<CellContent> row(size.width());
    for (int y = 0; y < size.height(); ++y) {
        if (cells.hasNoChunksIn(cellsOverlapping({0, y, size.width(), 1}, to, from)))
            continue;
        for (int x = 0; x < size.width(); ++x)
            row[x] = sampleOf(cells, from, to, {x, y});
        result.writeRow(y, row);
    }
    return result;
}

Level withOneCellSize(Level level)
{
    for (Layer* layer : tileLayers(level.layers))
        if (TileLayer& tiles = *layer->tiles(); tiles.cellSize)
            tiles.cells =
                resampled(tiles.cells, *std::exchange(tiles.cellSize, {}), level.settings.tileSize, level.size);
    return level;
}

Project withLayerAsLevel(Project project, LevelId level, Layer layer)
{
    LevelSettings settings = project.levels[level].settings;
    const QSize cellSize = *std::exchange(layer.tiles()->cellSize, {});
    settings.randomOrigin = cellsOverlapping(rectOf(settings.randomOrigin), settings.tileSize, cellSize).topLeft();
    settings.tileSize = cellSize;
    settings.place.reset();
    project.levels.edit(level) = {
        .id = level, .size = layer.tiles()->cells.size(), .settings = settings, .layers = {layer}};
    return project;
}

} // namespace tilestride
