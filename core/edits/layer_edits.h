#pragma once

#include "core/document/document.h"

/// Each of these acts on the chosen layer, of whatever kind.
namespace tilestride {

[[nodiscard]] Layer& editLayer(EditState& state);

/// Puts a layer above it, under a name that is free, and chooses that.
Status insertLayer(EditState& state, Layer layer);
/// Adds an empty layer above it, with tiles of its own or with the same ones, and makes that the current one.
Status addLayer(EditState& state, const QString& name, bool sameTiles = false);
/// The same, but on top of all layers.
Status addObjectLayer(EditState& state, const QString& name);
/// The same, but below all layers that are no images.
Status addImageLayer(EditState& state, const QString& name, const QString& path);
[[nodiscard]] Result<SheetId> sheetForImageLayer(Project& project, const QString& path);
Status duplicateLayer(EditState& state);
[[nodiscard]] Status renameLayer(EditState& state, const QString& name);

/// For a tile layer. What is painted stays where it is, as nearly as the new cells allow.
[[nodiscard]] Status setCellSize(EditState& state, QSize cellSize);
/// The chosen layer and those selected with it, bottom first. One in a selected group is left out.
[[nodiscard]] QList<LayerId> selectedLayers(const EditState& state);
/// All that are neither selected nor in a selected group.
[[nodiscard]] QSet<LayerId> layersBesideSelection(const EditState& state);
void changeSelectedLayers(EditState& state, const std::function<void(Layer&)>& change);

/// These two act on all that are selected.
[[nodiscard]] bool canRemoveLayer(const EditState& state);
void removeLayer(EditState& state);

} // namespace tilestride
