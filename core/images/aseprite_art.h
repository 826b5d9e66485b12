#pragma once

#include "core/images/art_file.h"

namespace tilestride {

[[nodiscard]] bool isAsepriteName(const QString& path);

/// The flattened frames side by side, and below them the tiles of its tilesets.
[[nodiscard]] Result<ArtFile> readAsepriteArt(const QByteArray& bytes, const QString& file);

} // namespace tilestride
