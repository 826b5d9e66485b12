#pragma once

#include "core/document/document.h"

/// Those that take no level act on the current one.
namespace tilestride {

struct LevelPlan {
    QString name;
    QSize size{25, 15};
    QSize tileSize{32, 32};
    Movement movement = Movement::Walk;
    /// A level whose layers and tiles the new one shares. Without one, it gets a starter set.
    LevelId tilesOf;
    Tiling tiling;
    bool grows = false;
    LevelId copyOf; ///< A template. The new level is then all that it is, and only has the plan's name and folder.
    QString folder;
};

/// A project of one level.
[[nodiscard]] Project newProject(const LevelPlan& plan);

[[nodiscard]] Level& editLevel(EditState& state);
[[nodiscard]] Status checkLevelName(const Project& project, const QString& name, LevelId except = {});

/// The new level becomes the current one.
Status addLevel(EditState& state, const LevelPlan& plan);
/// The copy comes right after it.
Status duplicateLevel(EditState& state);
/// Adds the levels of another project, under other names where theirs are taken.
Status importLevels(EditState& state, Project source);
[[nodiscard]] Status renameLevel(EditState& state, const QString& name);

[[nodiscard]] bool canRemoveLevel(const EditState& state);
/// Doors into it stay, and lead nowhere until a level has its name again.
void removeLevel(EditState& state);

/// With cells of another shape, objects stay on their cells. With another tile size, objects, large sprites and layers
/// with a cell size of their own keep their share of it.
[[nodiscard]] Status changeSettings(EditState& state, const LevelSettings& settings);

/// Makes `area`, in today's cells, the whole level. The start, doors and the arrivals of doors into it keep their
/// cells.
Status reframeLevel(EditState& state, const QRect& area);
/// The same, unless that would put it over another level of the world.
[[nodiscard]] Status reframeWithinWorld(EditState& state, const QRect& area);
/// What growing has done.
struct Growth {
    QPoint corner; ///< Where the current layer's top left now is, among its cells as they were.
    Status whole;  ///< Why a side could not be extended.
};
/// If the level has no edge, extends it so that it has these cells of the current layer.
[[nodiscard]] Growth growToHold(EditState& state, const QRect& cells);
/// The area that resizing about an anchor keeps. Each of its coordinates is 0, 1 or 2: left, middle or right.
[[nodiscard]] QRect areaAfterResize(QSize from, QSize to, QPoint anchor);
/// Moves everything. What leaves at one side is dropped, or with `wrap` comes in at the other. A level that grows
/// makes room instead.
Status shiftLevel(EditState& state, QPoint offset, bool wrap);

/// Adds a target, or replaces the one that has its path. One for all levels is the project's, and shares its
/// folder with those of other formats.
void rememberExport(Project& project, LevelId level, const ExportTarget& target);
void forgetExports(Project& project);

} // namespace tilestride
