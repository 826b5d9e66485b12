#pragma once

#include "core/formats/cut/cutter.h"
#include <QJsonObject>

namespace tilestride::tiled {

/// The outlines of a tile that marks what blocks, as the object group that Tiled keeps in a tile.
[[nodiscard]] QJsonObject collisionRecordOf(const CutTile& mark, const Lattice& lattice);

} // namespace tilestride::tiled
