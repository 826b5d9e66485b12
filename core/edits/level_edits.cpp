#include "core/edits/level_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/cell_edits.h"
#include "core/edits/level_arranging.h"
#include "core/edits/pixel_scale.h"
#include "core/edits/starter_levels.h"
#include "core/model/exits.h"
#include "core/model/layer_cells.h"
#include "core/model/project_records.h"
#include "core/model/record_copier.h"
#include "core/model/reframing.h"
#include "core/model/shared_files.h"
#include "core/resolve/world_layout.h"

namespace tilestride {
namespace {

Status insertLevel(EditState& state, Level level)
{
    if (state.project.levels.size() >= limits::levels)
        return fail("limit", fmt(Tr::tr("a project holds at most %1 levels"), limits::levels));
    level.id = {};
    const bool isInFolder = !level.folder.isEmpty();
    state.level = state.project.levels.add(std::move(level));
    if (isInFolder)
        gatherFolders(state.project);
    state.copy = {};
    state.selection = {};
    if (!state.project.startLevel)
        state.project.startLevel = state.level;
    return {};
}

/// Without what ties it to a file or a place.
Level copyOfLevel(Level copy, const QString& name)
{
    copy.name = name;
    copy.origin = {};
    copy.exports.clear();
    copy.worldPosition.reset();
    copy.settings.place.reset();
    copy.displacement.reset();
    return copy;
}

/// The same layers, groups and settings for another level, with nothing painted or placed.
Layers emptiedLayers(const Level& model, const Level& level)
{
    Layers layers = model.layers;
    forEachLayer(layers, [&](Layer& layer) {
        layer.id = LayerId::make();
        layer.foreign = {};
        layer.visible = true;
        layer.locked = false;
        changeReferences(layer.properties, model.id, [&](Reference target) { return target.text({}); });
        if (layer.objects())
            layer.objects()->objects = {};
        if (TileLayer* tiles = layer.tiles()) {
            if (tiles->cellSize &&
                (level.settings.tileSize != model.settings.tileSize || !checkCellSize(level, *tiles->cellSize)))
                tiles->cellSize.reset();
            tiles->seed = seedFromName(layer.name);
            tiles->cells = Grid(tiles->cellSize ? cellsToCover(level, *tiles->cellSize) : level.size);
        }
    });
    return layers;
}

void moveArrivals(EditState& state, const std::function<Cell(Cell)>& moved)
{
    changeExits(state.project, [&](Exit& exit) {
        if (exit.level == state.level && exit.entry)
            exit.entry = moved(*exit.entry);
    });
}

/// Where the current layer's top left has got to, among its cells as they were before the level was cut to an area.
QPoint cornerOfLayer(const EditState& state, const Level& before, const QRect& area)
{
    const Layer* layer = findLayer(state.project.levels[state.level].layers, state.layer);
    if (!layer || !layer->tiles() || !layer->tiles()->cellSize)
        return area.topLeft();
    const QPoint pixels = before.lattice().cornerOfPart(area);
    return {pixels.x() / layer->tiles()->cellSize->width(), pixels.y() / layer->tiles()->cellSize->height()};
}

void followCut(EditState& state, const Level& before, const QRect& area)
{
    moveArrivals(state, [&](Cell cell) { return cell - area.topLeft(); });
    state.selection.translate(-cornerOfLayer(state, before, area));
}

Status checkFrame(const Level& level, const QRect& area)
{
    TILESTRIDE_CHECK(limits::checkLevelSize(area.width(), area.height()));
    TILESTRIDE_CHECK(checkWholeLayerCells(level, area.topLeft()));
    for (const Layer* layer : tileLayers(level.layers))
        if (const std::optional<QSize> own = layer->tiles()->cellSize)
            TILESTRIDE_CHECK(
                checkCellSize({.size = area.size(), .settings = {.tileSize = level.settings.tileSize}}, *own));
    return {};
}

Status checkFrameInWorld(const EditState& state, const QRect& area)
{
    const Level& level = state.project.levels[state.level];
    TILESTRIDE_CHECK(checkFrame(level, area));
    return wouldCoverALevel(state.project, level, area) ? fail("overlap", Tr::tr("another level is in the way"))
                                                        : Status();
}

} // namespace

Project newProject(const LevelPlan& plan)
{
    EditState state;
    std::ignore = addLevel(state, plan);
    return state.project;
}

Level& editLevel(EditState& state)
{
    return state.project.levels.edit(state.level);
}

Status checkLevelName(const Project& project, const QString& name, LevelId except)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", Tr::tr("a level needs a name"));
    if (const Level* other = levelNamed(project, name.trimmed()); other && other->id != except)
        return fail("name-taken", fmt(Tr::tr("there is already a level named “%1”"), other->name));
    return {};
}

Status addLevel(EditState& state, const LevelPlan& plan)
{
    TILESTRIDE_CHECK(checkLevelName(state.project, plan.name));
    if (const Level* model = state.project.levels.find(plan.copyOf)) {
        Level copy = copyOfLevel(*model, plan.name.trimmed());
        copy.isTemplate = false;
        copy.folder = plan.folder;
        return insertLevel(state, std::move(copy));
    }
    TILESTRIDE_CHECK(limits::checkLevelSize(plan.size.width(), plan.size.height()));
    Level level{
        .name = plan.name.trimmed(),
        .size = plan.size,
        .settings = {.tileSize = plan.tileSize, .movement = plan.movement, .tiling = plan.tiling, .grows = plan.grows},
        .folder = plan.folder};
    TILESTRIDE_CHECK(checkMovement(level.settings));
    if (const Level* model = state.project.levels.find(plan.tilesOf)) {
        if (plan.movement == Movement::Platformer && model->settings.movement == plan.movement) {
            level.settings.tuning = model->settings.tuning;
            level.settings.abilities = model->settings.abilities;
            level.settings.background = model->settings.background;
        }
        level.layers = emptiedLayers(*model, level);
        for (int position = static_cast<int>(tileLayers(level.layers).size());
             position < 4 && model->origin.format.isEmpty(); ++position)
            if (!layerNamed(level.layers, defaultLayerName(position)))
                level.layers.push_back(
                    makeTileLayer(defaultLayerName(position), state.project.legends.add({}), plan.size));
    } else {
        TILESTRIDE_CHECK(furnishLevel(state.project, level));
    }
    return insertLevel(state, std::move(level));
}

Status duplicateLevel(EditState& state)
{
    const Level original = state.project.levels[state.level];
    TILESTRIDE_CHECK(insertLevel(state, copyOfLevel(original, nameOfCopy(original.name, levelNames(state.project)))));
    moveLevels(state.project, {state.level}, original.id, Placing::Below, original.folder);
    return {};
}

Status importLevels(EditState& state, Project source)
{
    std::vector<LevelId> levels;
    for (const Level& level : Table<Level>(source.levels)) {
        levels.push_back(level.id);
        if (levelNamed(state.project, level.name))
            source.levels.edit(level.id).name = uniqueName(level.name, levelNames(state.project) + levelNames(source));
    }
    relinkExits(source);
    const int first = state.project.levels.size();
    TILESTRIDE_CHECK(copyLevels(state.project, source, levels));
    if (!levels.empty())
        state.level = state.project.levels.at(first).id;
    state.selection = {};
    return {};
}

Status renameLevel(EditState& state, const QString& name)
{
    TILESTRIDE_CHECK(checkLevelName(state.project, name, state.level));
    editLevel(state).name = name.trimmed();
    relinkExits(state.project);
    return {};
}

bool canRemoveLevel(const EditState& state)
{
    return state.project.levels.size() > 1;
}

void removeLevel(EditState& state)
{
    if (!canRemoveLevel(state))
        return;
    Project& project = state.project;
    const int position = project.levels.positionOf(state.level);
    const Project before = project;
    project.levels.remove(state.level);
    handOverSharedTexts(project, before);
    forgetReferences(project, [&](Reference target) { return target.level == state.level; });
    if (project.startLevel == state.level)
        project.startLevel = project.levels.at(0).id;
    state.level = project.levels.at(std::max(0, position - 1)).id;
    state.selection = {};
    relinkExits(project);
    dropUnusedLegends(project);
}

Status changeSettings(EditState& state, const LevelSettings& settings)
{
    TILESTRIDE_CHECK(checkMovement(settings));
    if (const Level former = state.project.levels[state.level]; former.settings.tileSize != settings.tileSize)
        tieSpritesToCells(state.project, former);
    Level& level = editLevel(state);
    const Lattice before = level.lattice();
    const QSize tile = std::exchange(level.settings, settings).tileSize;
    const auto scaled = [&](QSize cell) {
        return QSize(cell.width() * settings.tileSize.width() / tile.width(),
                     cell.height() * settings.tileSize.height() / tile.height())
            .expandedTo({1, 1})
            .boundedTo({limits::tileSide, limits::tileSide});
    };
    for (Layer* layer : ruleLayers(level.layers))
        if (std::optional<QSize>& own = layer->rules()->cellSize)
            own = scaled(*own);
    for (Layer* layer : tileLayers(level.layers)) {
        TileLayer& tiles = *layer->tiles();
        if (!tiles.cellSize)
            continue;
        const QSize own = scaled(*tiles.cellSize);
        TILESTRIDE_CHECK(checkCellSize(level, own));
        if (tiles.cells.copied(boundsOf(cellsToCover(level, own))).copied(tiles.cells.bounds()) != tiles.cells)
            return fail("does-not-fit",
                        fmt(Tr::tr("with that tile size, cells of the layer “%1” would be cut off"), layer->name));
        tiles.cells = tiles.cells.copied(boundsOf(cellsToCover(level, own)));
        tiles.cellSize = own;
    }
    if (before.tiling() != settings.tiling)
        moveMarks(level, before, [](Cell cell) { return cell; });
    else if (tile != settings.tileSize)
        scaleObjects(level, tile);
    return {};
}

Status reframeLevel(EditState& state, const QRect& area)
{
    const Level before = state.project.levels[state.level];
    TILESTRIDE_CHECK(checkFrame(before, area));
    if (area == before.bounds())
        return {};
    Level& level = editLevel(state);
    reframe(state.project, level, area);
    followCut(state, before, area);
    return {};
}

Status reframeWithinWorld(EditState& state, const QRect& area)
{
    return checkFrameInWorld(state, area).and_then([&] { return reframeLevel(state, area); });
}

Growth growToHold(EditState& state, const QRect& cells)
{
    if (!state.project.levels[state.level].settings.grows || cells.isEmpty() ||
        latticeOfLayer(state).bounds().contains(cells))
        return {};
    const Level before = state.project.levels[state.level];
    const QRect wanted = inWholeLayerCells(before, before.bounds() | inLevelCells(state, cells));
    Growth growth;
    QRect area = before.bounds();
    // A side that cannot give way does not hold back the others.
    for (const QMargins side :
         {QMargins(-wanted.left(), 0, 0, 0), QMargins(0, -wanted.top(), 0, 0),
          QMargins(0, 0, wanted.right() - area.right(), 0), QMargins(0, 0, 0, wanted.bottom() - area.bottom())}) {
        if (const Status fits = side.isNull() ? Status() : checkFrameInWorld(state, area + side))
            area += side;
        else
            growth.whole = fits;
    }
    std::ignore = reframeLevel(state, area);
    growth.corner = cornerOfLayer(state, before, area);
    return growth;
}

QRect areaAfterResize(QSize from, QSize to, QPoint anchor)
{
    return {QPoint((from.width() - to.width()) * anchor.x() / 2, (from.height() - to.height()) * anchor.y() / 2), to};
}

Status shiftLevel(EditState& state, QPoint offset, bool wrap)
{
    if (offset.isNull())
        return {};
    const Level unshifted = state.project.levels[state.level];
    TILESTRIDE_CHECK(checkWholeLayerCells(unshifted, offset));
    if (wrap) {
        TILESTRIDE_CHECK(checkWholeLayerCells(
            unshifted, {offset.x() == 0 ? 0 : unshifted.size.width(), offset.y() == 0 ? 0 : unshifted.size.height()}));
    } else if (unshifted.settings.grows) {
        TILESTRIDE_CHECK(reframeWithinWorld(state, unshifted.bounds() | unshifted.bounds().translated(offset)));
    }
    const QRect bounds = state.project.levels[state.level].bounds();
    const Level before = state.project.levels[state.level];
    Level& level = editLevel(state);
    if (!wrap) {
        cutToArea(level, bounds.translated(-offset));
        followCut(state, before, bounds.translated(-offset));
        return {};
    }
    level.displacement = level.displacement.value_or(Displacement());
    level.displacement->addWrap(level.size, offset);

    for (Layer* layer : tileLayers(level.layers))
        layer->tiles()->cells =
            layer->tiles()->cells.wrapped(cellsOverlapping(rectOf(offset), level.settings.tileSize,
                                                           layer->tiles()->cellSize.value_or(level.settings.tileSize))
                                              .topLeft());
    const auto moved = [&](Cell cell) { return bounds.contains(cell) ? wrappedInto(bounds, cell + offset) : cell; };
    level.settings.tiling = before.lattice().tilingAfter(moved);
    moveMarks(level, before.lattice(), moved);
    moveArrivals(state, moved);
    state.selection = {};
    return {};
}

void forgetExports(Project& project)
{
    project.exports.clear();
    for (const LevelId level : project.levels.ids())
        if (!project.levels[level].exports.empty())
            project.levels.edit(level).exports.clear();
}

void rememberExport(Project& project, LevelId level, const ExportTarget& target)
{
    std::vector<ExportTarget>& known = target.allLevels ? project.exports : project.levels.edit(level).exports;
    const auto same = std::ranges::find_if(known, [&](const ExportTarget& other) {
        return other.path == target.path && (!target.allLevels || other.format == target.format);
    });
    (same == known.end() ? known.emplace_back() : *same) = target;
}

} // namespace tilestride
