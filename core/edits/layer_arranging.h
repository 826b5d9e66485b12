#pragma once

#include "core/document/document.h"

namespace tilestride {

/// Each of these acts on the selected layers.

enum class Placing { Above, Below, Into };

/// Does nothing if the target is among them, or in one of them.
[[nodiscard]] Status moveLayers(EditState& state, LayerId target, Placing placing);
/// By one place up (1) or down (-1). At the end of a group they leave it.
[[nodiscard]] bool canMoveLayer(const EditState& state, int places);
void moveLayer(EditState& state, int places);

[[nodiscard]] Status groupLayers(EditState& state, const QString& name);
/// The members of the chosen group take its place, and its settings.
void ungroupLayer(EditState& state);

[[nodiscard]] bool hasLayerToMergeInto(const EditState& state);
/// Moves what the chosen layer holds onto the one below. Gives sentences on what that has cost, if anything.
[[nodiscard]] Result<QString> mergeLayerDown(EditState& state);

/// Makes an edit in the current level, and in every other that has a layer named like the chosen one. There the layers
/// of the same names are selected.
[[nodiscard]] Status editInEveryLevel(EditState& state, const std::function<Status(EditState&)>& edit);
/// `name`, or its number counted up, so that no level has such a layer.
[[nodiscard]] QString layerNameFreeEverywhere(const Project& project, const QString& name);

} // namespace tilestride
