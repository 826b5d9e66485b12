#pragma once

#include "core/art/sheet_images.h"
#include "core/edits/art_edits.h"

namespace tilestride {

[[nodiscard]] Transition& editTransition(Project& project, LegendId legend, TransitionId transition);
/// Gives it a name that no other transition of the legend has. Fails if its recipe's tile has no art to cut.
Result<TransitionId> addTransition(Project& project, LegendId legend, Transition transition);
[[nodiscard]] Status renameTransition(Project& project, LegendId legend, TransitionId transition, const QString& name);
/// Later ones are drawn over earlier ones.
void moveTransition(Project& project, LegendId legend, TransitionId transition, int places);

/// On the dual grid, each terrain goes on beneath those that are drawn after it, so that no gap shows between them.
void stackCorners(Legend& legend);
/// These two keep that so.
void changeTransition(Project& project, LegendId legend, TransitionId transition,
                      const std::function<void(Transition&)>& change);
void removeTransition(Project& project, LegendId legend, TransitionId transition);

/// The project with one more level, its start level, in which the transition is drawn in each of its 47 cases.
[[nodiscard]] Project withTestPatch(Project project, LegendId legend, TransitionId transition, QSize tileSize);
/// The project with one more level, its start level, which is covered with one tile.
[[nodiscard]] Project withPatchOf(Project project, LegendId legend, TileId tile, QSize cells, QSize tileSize);

/// The slots' art side by side, with a row for each frame. Null if no slot has any.
[[nodiscard]] QImage transitionStrip(const Project& project, const Transition& transition, SheetImages& images,
                                     const Tiling& tiling = {});
/// Makes the slots show that strip, once it has been saved, so that touching it up changes them.
void useStrip(Project& project, LegendId legend, TransitionId transition, const QString& path, QSize stripSize);

} // namespace tilestride
