#pragma once

#include "core/formats/map_format.h"

namespace tilestride {

[[nodiscard]] MapFormat tmxFormat();
[[nodiscard]] MapFormat tmjFormat();

/// Moves a "renderorder" other than the usual one from a map's layout to the level's settings.
void takeDrawOrder(QJsonObject& layout, LevelSettings& settings);

/// "tmx" or "tmj" for any file of Tiled's, by its name, or for .json and .xml by its content. Otherwise empty.
[[nodiscard]] QString tiledFormatOf(const FileContent& file);

} // namespace tilestride
