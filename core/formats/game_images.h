#pragma once

#include "core/formats/map_format.h"

namespace tilestride {

/// What a game is to have of a sheet.
enum class SheetExtent { AllFrames, FirstFrame };

/// The path from which a game can load a sheet. For one that is put together on reading, such as an Aseprite file, a
/// PNG is written beside the map, and in a game folder for any. If that cannot be made, it is a loss, and the path is
/// the sheet's own.
[[nodiscard]] QString imageForGames(Writing& writing, const Sheet& sheet, SheetExtent extent);

/// Many phones and older graphics cards load no image of more than 4,096 pixels a side.
void warnOfLargeImage(Problems& losses, QSize size, const QString& path);

} // namespace tilestride
