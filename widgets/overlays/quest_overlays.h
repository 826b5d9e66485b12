#pragma once

#include "core/checks/progression_report.h"
#include "widgets/editor/item_links.h"
#include "widgets/overlays/overlays.h"

namespace tilestride {

[[nodiscard]] QColor colorOfPart(int part);
/// Tints each part of a level in its colour. What opens after `lastOpen`, or never, is dark. -1 is the last part.
void shadeProgression(Overlays& overlays, LevelId level, const ProgressionReport& report, int lastOpen);

/// Lines from the selected piece to the others. `projectionOf` gives nothing for a level that is not shown; those are
/// named beside the piece.
void paintItemLinks(QPainter& painter, const Project& project, const ItemLinks& links,
                    const std::function<std::optional<Projection>(const Level&)>& projectionOf);

} // namespace tilestride
