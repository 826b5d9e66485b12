#pragma once

#include "core/render/renderer.h"

namespace tilestride {

/// The level alone on transparency.
[[nodiscard]] Result<QImage> renderLevel(const Project& project, LevelId level, SheetImages& images,
                                         const RenderOptions& options = {}, double scale = 1, qint64 timeMs = 0);

/// Draws on some rows of a picture. The painter counts from the whole picture's top left.
using BandMarker = std::function<void(QPainter& painter, const QRect& band)>;

/// The same as a PNG file, in less than half the memory of encoding that picture.
[[nodiscard]] Result<QByteArray> renderLevelAsPng(const Project& project, LevelId level, SheetImages& images,
                                                  const RenderOptions& options = {}, double scale = 1,
                                                  qint64 timeMs = 0, const BandMarker& mark = {});

} // namespace tilestride
