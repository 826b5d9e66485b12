#include "core/edits/level_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/starter_levels.h"
#include "core/model/exits.h"
#include "core/model/record_copier.h"
#include "core/model/shared_files.h"

namespace tilestride {
namespace {

Status insertLevel(EditState& state, Level level)
{
    if (state.project.levels.size() >= limits::levels)
        return fail("limit", fmt(tr("a project holds at most %1 levels"), limits::levels));
    level.id = {};
    state.level = state.project.levels.add(std::move(level));
    state.selection = {};
    if (!state.project.startLevel)
        state.project.startLevel = state.level;
    return {};
}

/// Moves what refers to the current level's cells. A door that ends up outside is removed.
void moveMarks(EditState& state, const std::function<Cell(Cell)>& moved)
{
    changeExits(state.project, [&](Exit& exit) {
        if (exit.level == state.level && exit.entry)
            exit.entry = moved(*exit.entry);
    });
    Level& level = editLevel(state);
    if (level.settings.start)
        level.settings.start = moved(*level.settings.start);
    for (const Door& door : Table<Door>(level.doors))
        level.doors.edit(door.id).area = QRect(moved(door.area.topLeft()), door.area.size()) & level.bounds();
    level.doors.removeIf([](const Door& door) { return door.area.isEmpty(); });
    const QSize tile = level.settings.tileSize;
    const auto pixelsMoved = [&](Cell cell) { return inPixels(moved(cell) - cell, tile); };
    forEachLayer(level.layers, [&](Layer& layer) {
        if (layer.image())
            layer.offset += pixelsMoved({});
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            layer.objects()->objects.edit(object.id).position += pixelsMoved(object.cell(tile));
    });
}

Displacement& editDisplacement(Level& level)
{
    return level.displacement ? *level.displacement : level.displacement.emplace();
}

void cutToArea(EditState& state, const QRect& area)
{
    Level& level = editLevel(state);
    level.size = area.size();
    editDisplacement(level).corner += area.topLeft();
    for (Layer* layer : tileLayers(level.layers))
        layer->tiles()->cells = layer->tiles()->cells.copied(area);
    moveMarks(state, [&](Cell cell) { return cell - area.topLeft(); });
    state.selection.translate(-area.topLeft());
}

} // namespace

Project newProject(const LevelPlan& plan)
{
    EditState state;
    addLevel(state, plan);
    return state.project;
}

Level& editLevel(EditState& state)
{
    return state.project.levels.edit(state.level);
}

Status checkLevelName(const Project& project, const QString& name, LevelId except)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", tr("a level needs a name"));
    if (const Level* other = levelNamed(project, name.trimmed()); other && other->id != except)
        return fail("name-taken", fmt(tr("there is already a level named “%1”"), other->name));
    return {};
}

Status addLevel(EditState& state, const LevelPlan& plan)
{
    TILESTRIDE_CHECK(checkLevelName(state.project, plan.name));
    TILESTRIDE_CHECK(limits::checkLevelSize(plan.size.width(), plan.size.height()));
    Level level{.name = plan.name.trimmed(),
                .size = plan.size,
                .settings = {.tileSize = plan.tileSize, .movement = plan.movement}};
    if (const Level* model = state.project.levels.find(plan.tilesOf)) {
        if (plan.movement == Movement::Platformer && model->settings.movement == plan.movement) {
            level.settings.tuning = model->settings.tuning;
            level.settings.abilities = model->settings.abilities;
            level.settings.background = model->settings.background;
        }
        for (const Layer* layer : tileLayers(model->layers)) {
            level.layers.push_back(makeTileLayer(layer->name, layer->tiles()->legend, plan.size));
            level.layers.back().aboveHero = layer->aboveHero;
        }
        for (int position = static_cast<int>(level.layers.size()); position < 4 && model->origin.format.isEmpty();
             ++position)
            if (std::ranges::find(level.layers, defaultLayerName(position), &Layer::name) == level.layers.end())
                level.layers.push_back(
                    makeTileLayer(defaultLayerName(position), state.project.legends.add({}), plan.size));
    } else {
        TILESTRIDE_CHECK(furnishLevel(state.project, level));
    }
    return insertLevel(state, std::move(level));
}

Status duplicateLevel(EditState& state)
{
    Level copy = state.project.levels[state.level];
    copy.name = uniqueName(copy.name, levelNames(state.project));
    copy.origin = {};
    copy.exports.clear();
    copy.worldPosition.reset();
    copy.settings.place.reset();
    copy.displacement.reset();
    return insertLevel(state, std::move(copy));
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
    if (project.startLevel == state.level)
        project.startLevel = project.levels.at(0).id;
    state.level = project.levels.at(std::max(0, position - 1)).id;
    state.selection = {};
    relinkExits(project);
    dropUnusedLegends(project);
}

Status reframeLevel(EditState& state, const QRect& area)
{
    TILESTRIDE_CHECK(limits::checkLevelSize(area.width(), area.height()));
    if (area == state.project.levels[state.level].bounds())
        return {};
    cutToArea(state, area);
    if (LevelSettings& settings = editLevel(state).settings; settings.parallaxOrigin)
        settings.parallaxOrigin =
            limits::withinWorld(*settings.parallaxOrigin - inPixels(area.topLeft(), settings.tileSize));
    // The cells that are kept stay where they are in the world.
    if (LevelSettings& settings = editLevel(state).settings; settings.place)
        settings.place = limits::withinWorld(*settings.place + inPixels(area.topLeft(), settings.tileSize));
    if (Origin& origin = editLevel(state).origin; !origin.format.isEmpty())
        origin.cornerMoved += area.topLeft();
    return {};
}

QRect areaAfterResize(QSize from, QSize to, QPoint anchor)
{
    return {QPoint((from.width() - to.width()) * anchor.x() / 2, (from.height() - to.height()) * anchor.y() / 2), to};
}

void shiftLevel(EditState& state, QPoint offset, bool wrap)
{
    const QRect bounds = state.project.levels[state.level].bounds();
    if (offset.isNull())
        return;
    if (!wrap) {
        cutToArea(state, bounds.translated(-offset));
        return;
    }
    Level& level = editLevel(state);
    editDisplacement(level).addWrap(level.size, offset);
    for (Layer* layer : tileLayers(level.layers))
        layer->tiles()->cells = layer->tiles()->cells.wrapped(offset);
    moveMarks(state, [&](Cell cell) { return bounds.contains(cell) ? wrappedInto(bounds, cell + offset) : cell; });
    state.selection = {};
}

void rememberExport(Level& level, const ExportTarget& target)
{
    const auto same = std::ranges::find(level.exports, target.path, &ExportTarget::path);
    (same == level.exports.end() ? level.exports.emplace_back() : *same) = target;
}

} // namespace tilestride
