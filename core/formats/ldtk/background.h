#pragma once

#include "core/formats/ldtk/records.h"

namespace tilestride::ldtk {

/// A level's background image is a layer here: an image layer if it repeats, and otherwise one sprite.

/// Nothing, if the level has none.
[[nodiscard]] std::optional<Layer> backgroundLayerOf(const Json& level, const QString& folder, RecordMaker& maker);
[[nodiscard]] bool isBackground(const Layer& layer);
/// Null if it shows none.
[[nodiscard]] const Sheet* sheetOfBackground(const Project& project, const Layer& layer);
/// "bgPos" and the pivot.
[[nodiscard]] Json::Members fitOfBackground(const Layer& layer);
/// "__bgPos". `image` is the size of the picture.
[[nodiscard]] Json framingOfBackground(const Json& level, QSize image);

} // namespace tilestride::ldtk
