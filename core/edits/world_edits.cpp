#include "core/edits/world_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/level_edits.h"

namespace tilestride {
namespace {

QPoint positionFor(QPoint corner)
{
    constexpr int farthest = 1 << 18;
    return {std::clamp(floorDiv(corner.x(), pixelsInAPositionUnit), -farthest, farthest),
            std::clamp(floorDiv(corner.y(), pixelsInAPositionUnit), -farthest, farthest)};
}

void putLevel(Project& project, LevelId id, QPoint corner, bool placed)
{
    const std::optional<QPoint> place = placed ? std::optional(limits::withinWorld(corner)) : std::nullopt;
    const std::optional<QPoint> position = placed ? std::nullopt : std::optional(positionFor(corner));
    if (project.levels[id].settings.place == place && (placed || project.levels[id].worldPosition == position))
        return;
    project.levels.edit(id).settings.place = place;
    project.levels.edit(id).worldPosition = position;
}

Status refuseCovering(const Project& project, const WorldLayout& layout, const Plot& plot, LevelId except)
{
    return coversALevel(project, layout, plot, except) ? fail("overlap", Tr::tr("another level is in the way"))
                                                       : Status();
}

} // namespace

void moveLevelInWorld(EditState& state, const WorldLayout& layout, LevelId level, QPoint corner)
{
    Project& project = state.project;
    const Plot plot{project.levels[level].lattice(), corner};
    bool isJoined = false;
    for (const auto& [other, shown] : layout.asKeyValueRange()) {
        if (other == level || !project.levels.find(other))
            continue;
        const bool touches = !plot.sharedEdge({project.levels[other].lattice(), shown.topLeft()}).isNull();
        isJoined |= touches;
        putLevel(project, other, shown.topLeft(), touches || project.levels[other].settings.place);
    }
    putLevel(project, level, corner, isJoined);
}

Status resizeLevelInWorld(EditState& state, const WorldLayout& layout, LevelId level, const QRect& cells)
{
    const QPoint corner = layout[level].topLeft() + state.project.levels[level].lattice().cornerOfPart(cells);
    if (std::exchange(state.level, level) != level)
        state.selection = {};
    TILESTRIDE_CHECK(reframeLevel(state, cells));
    TILESTRIDE_CHECK(refuseCovering(state.project, layout, {state.project.levels[level].lattice(), corner}, level));
    moveLevelInWorld(state, layout, level, corner);
    return {};
}

Status addLevelInWorld(EditState& state, const WorldLayout& layout, LevelId model, const Plot& plot)
{
    LevelSettings settings = state.project.levels[model].settings;
    settings.start.reset();
    settings.finish.clear();
    settings.tiling = plot.lattice.tiling();
    settings.randomOrigin = {};
    const QString name =
        uniqueName(fmt(Tr::tr("Level %1"), state.project.levels.size() + 1), levelNames(state.project));
    TILESTRIDE_CHECK(addLevel(state, {.name = name,
                                      .size = plot.lattice.size(),
                                      .tileSize = settings.tileSize,
                                      .tilesOf = model,
                                      .tiling = settings.tiling}));
    editLevel(state).settings = settings;
    TILESTRIDE_CHECK(refuseCovering(state.project, layout, plot, {}));
    moveLevelInWorld(state, layout, state.level, plot.corner);
    return {};
}

} // namespace tilestride
