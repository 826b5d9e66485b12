#pragma once

#include "core/document/document.h"

/// Each of these acts on the chosen layer, of whatever kind.
namespace tilestride {

[[nodiscard]] Layer& editLayer(EditState& state);

/// Adds an empty layer above it, with tiles of its own or with the same ones, and makes that the current one.
Status addLayer(EditState& state, const QString& name, bool sameTiles = false);
/// The same, but on top of all layers.
Status addObjectLayer(EditState& state, const QString& name);
Status duplicateLayer(EditState& state);
[[nodiscard]] Status renameLayer(EditState& state, const QString& name);

/// For a tile layer. What is painted stays where it is, as nearly as the new cells allow.
[[nodiscard]] Status setCellSize(EditState& state, QSize cellSize);
[[nodiscard]] bool canRemoveLayer(const EditState& state);
void removeLayer(EditState& state);

/// Up is positive.
[[nodiscard]] bool canMoveLayer(const EditState& state, int places);
void moveLayer(EditState& state, int places);

} // namespace tilestride
