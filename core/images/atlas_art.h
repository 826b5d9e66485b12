#pragma once

#include "core/images/art_file.h"

namespace tilestride {

/// Reads an atlas of Aseprite or TexturePacker, and the images that it names. Each picture is turned upright and gets
/// back what was trimmed off it.
[[nodiscard]] Result<ArtFile> readAtlasArt(const QByteArray& json, const QString& file);

/// Whether a file is such an atlas, rather than a map or a legend.
[[nodiscard]] bool isAtlasFile(const QString& path);

} // namespace tilestride
