#pragma once

#include "core/document/document.h"
#include "core/edits/mirror.h"
#include "widgets/overlays/overlays.h"

namespace tilestride {

/// The copies of prefabs in view, or while one is being edited a veil over all but its workspace.
void paintCopies(Overlays& overlays, const EditState& state, bool showsAll);
/// The lines that painting is mirrored in.
void paintMirrors(QPainter& painter, const Projection& projection, const std::vector<Mirror>& mirrors);

} // namespace tilestride
