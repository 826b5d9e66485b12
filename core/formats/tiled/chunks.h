#pragma once

#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {

/// Cuts a layer of an infinite map into its `former` chunks, and new ones of `size` where it has other cells.
/// With `marksCorners` there is one in two corners even if it is empty, which keeps the level's size.
[[nodiscard]] std::vector<Chunk> cutIntoChunks(const Chunk& whole, const QList<QRect>& former, QSize size,
                                               bool marksCorners);

} // namespace tilestride::tiled
