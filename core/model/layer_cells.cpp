#include "core/model/layer_cells.h"

#include "core/base/limits.h"

#include <numeric>

namespace tilestride {

namespace {

/// The fewest of a level's cells that are a whole number of every layer's.
QSize commonStep(const Level& level)
{
    const QSize tile = level.settings.tileSize;
    const auto widened = [](int step, int own, int side) {
        return std::min(std::lcm(step, own / std::gcd(own, side)), 2 * limits::levelSide);
    };
    QSize step(1, 1);
    for (const Layer* layer : tileLayers(level.layers))
        if (const std::optional<QSize> own = layer->tiles()->cellSize)
            step = {widened(step.width(), own->width(), tile.width()),
                    widened(step.height(), own->height(), tile.height())};
    return step;
}

} // namespace

QSize cellsToCover(const Level& level, QSize cellSize)
{
    return cellsOverlapping(level.bounds(), level.settings.tileSize, cellSize).size();
}

Status checkCellSize(const Level& level, QSize cellSize)
{
    if (!level.settings.tiling.isSquare())
        return fail("needs-squares", Tr::tr("only a level of squares can have a layer with a cell size of its own"));
    const QSize cells = cellsToCover(level, cellSize);
    return limits::checkLevelSize(cells.width(), cells.height()).map_error([&](Problem problem) {
        problem.message =
            fmt(Tr::tr("a layer with cells of %1 pixels would be too large: %2"), cellSize, problem.message);
        return problem;
    });
}

QRect inWholeLayerCells(const Level& level, const QRect& area)
{
    const QSize step = commonStep(level);
    return {
        Cell(floorDiv(area.left(), step.width()) * step.width(), floorDiv(area.top(), step.height()) * step.height()),
        area.bottomRight()};
}

Status checkWholeLayerCells(const Level& level, QPoint way)
{
    const QSize step = commonStep(level);
    if (way.x() % step.width() == 0 && way.y() % step.height() == 0)
        return {};
    return fail(
        "layer-cells",
        fmt(Tr::tr("a layer has cells of another size, so the level can only move in steps of %1 cells"), step));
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
