#pragma once

#include "core/document/document.h"

/// Each of these acts on the chosen layer, of whatever kind.
namespace tilestride {

[[nodiscard]] Layer& editLayer(Work& work);

/// Adds an empty layer above it, with tiles of its own or with the same ones, and makes that the current one.
Status addLayer(Work& work, const QString& name, bool sameTiles = false);
/// The same, but on top of all layers.
Status addObjectLayer(Work& work, const QString& name);
Status duplicateLayer(Work& work);
[[nodiscard]] Status renameLayer(Work& work, const QString& name);

[[nodiscard]] bool canRemoveLayer(const Work& work);
void removeLayer(Work& work);

/// Up is positive.
[[nodiscard]] bool canMoveLayer(const Work& work, int places);
void moveLayer(Work& work, int places);

} // namespace tilestride
