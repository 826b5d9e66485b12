#include "core/review/frames.h"

#include "core/edits/level_edits.h"
#include "core/formats/map_format.h"

namespace tilestride {

namespace {

Displacement movesOf(const Level& level)
{
    return level.displacement.value_or(Displacement());
}

struct Landmark {
    const Grid* others;
    Cell cell;
    CellContent content;
};

/// Cells that differ from a neighbour, spread over the level, since plain stretches fit anywhere.
std::vector<Landmark> landmarksOf(const Level& level, const Level& other)
{
    constexpr qint64 mostLookedAt = 1 << 20;
    constexpr std::size_t mostKept = 2048;
    std::vector<Landmark> all;
    const int step = static_cast<int>(1 + areaOf(level.size) / mostLookedAt);
    for (const Layer* layer : tileLayers(level.layers)) {
        const Layer* same = findLayer(other.layers, layer->id);
        const Grid& cells = layer->tiles()->cells;
        for (int y = 0; y < level.size.height() && same && same->tiles() && !layer->tiles()->cellSize; y += step)
            for (int x = 0; x < level.size.width(); ++x)
                if (const CellContent content = cells.at({x, y});
                    content && (content != cells.at({x - 1, y}) || content != cells.at({x, y - 1}) ||
                                content != cells.at({x + 1, y})))
                    all.push_back({&same->tiles()->cells, {x, y}, content});
    }
    std::vector<Landmark> kept;
    for (std::size_t position = 0; position < all.size(); position += 1 + all.size() / mostKept)
        kept.push_back(all[position]);
    return kept;
}

/// The other version's top left, among this one's cells.
Cell likeliestCorner(const Level& level, const Level& other)
{
    const MapFormat* format = formatNamed(level.origin.format);
    const MapFormat* otherFormat = formatNamed(other.origin.format);
    if (format && format->cornerInFile && otherFormat && otherFormat->cornerInFile)
        if (const auto [own, others] = std::pair(format->cornerInFile(level), otherFormat->cornerInFile(other));
            own && others)
            return *others - *own;
    if (level.size == other.size)
        return {};
    const QSize shrunk = level.size - other.size;
    const QRect range = rectBetween({}, {shrunk.width(), shrunk.height()});
    const std::vector<Landmark> landmarks = landmarksOf(level, other);
    const auto fitOf = [&](Cell corner) {
        return std::ranges::count_if(
            landmarks, [&](const Landmark& mark) { return mark.others->at(mark.cell - corner) == mark.content; });
    };
    Cell best;
    auto bestFit = fitOf(best);
    const auto consider = [&](Cell corner) {
        if (const auto fit = fitOf(corner); fit > bestFit)
            std::tie(best, bestFit) = std::pair(corner, fit);
    };
    // Past that, only the places that a resize about a side, a corner or the middle gives.
    constexpr qint64 mostTried = 4096;
    if (areaOf(range.size()) <= mostTried)
        forEachCell(range, consider);
    else
        forEachCell({0, 0, 3, 3},
                    [&](QPoint anchor) { consider(areaAfterResize(level.size, other.size, anchor).topLeft()); });
    return best;
}

} // namespace

bool hasSameFrame(const Level& level, const Level& other)
{
    return level.size == other.size && movesOf(level) == movesOf(other);
}

Cell cellInVersion(const Level& level, Cell cell, const Level& other)
{
    return movesOf(other).currentCell(movesOf(level).lastingCell(cell));
}

Status moveIntoFrame(Project& project, const Level& model)
{
    const Level before = project.levels[model.id];
    if (hasSameFrame(before, model))
        return {};
    EditState state{project, model.id};
    const auto frameAt = [&](const QRect& lasting) {
        return reframeLevel(state, lasting.translated(-movesOf(state.project.levels[model.id]).corner));
    };
    const auto wrap = [&](const Wrap& each, int sign) {
        return frameAt(each.area).and_then([&] { return shiftLevel(state, each.offset * sign, true); });
    };
    const std::vector<Wrap> undone = movesOf(before).wraps;
    const std::vector<Wrap> done = movesOf(model).wraps;
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(undone, done).in1 - undone.begin());
    for (std::size_t count = undone.size(); count > common; --count)
        TILESTRIDE_CHECK(wrap(undone[count - 1], -1));
    for (std::size_t position = common; position < done.size(); ++position)
        TILESTRIDE_CHECK(wrap(done[position], 1));
    TILESTRIDE_CHECK(frameAt({movesOf(model).corner, model.size}));
    Level& level = editLevel(state);
    level.displacement = model.displacement;
    // A resize moves these along, and a shift does not.
    const auto keepIfModelDid = [&](auto... members) {
        ((level.settings.*members =
              model.settings.*members == before.settings.*members ? before.settings.*members : level.settings.*members),
         ...);
    };
    keepIfModelDid(&LevelSettings::place, &LevelSettings::parallaxOrigin, &LevelSettings::randomOrigin);
    if (model.size == before.size && model.origin.cornerMoved == before.origin.cornerMoved)
        level.origin.cornerMoved = before.origin.cornerMoved;
    project = state.project;
    return {};
}

std::optional<Displacement> guessedDisplacement(const Level& level, const Level& other)
{
    const Cell corner = likeliestCorner(level, other);
    if (corner.isNull())
        return other.displacement;
    Displacement moves = movesOf(other);
    moves.corner -= corner;
    return moves;
}

} // namespace tilestride
