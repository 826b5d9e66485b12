#pragma once

#include "core/formats/map_format.h"

namespace tilestride {

/// A byte for each cell of the level's one layer, row by row. `what` names the kind of file, as in "a binary map".
/// Without `empty`, an empty cell gets a number of its own.
[[nodiscard]] Result<QByteArray> bytesOfLayer(Writing& writing, const QString& what,
                                              std::optional<Key> empty = std::nullopt);

} // namespace tilestride
