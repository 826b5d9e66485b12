#pragma once

#include "core/model/legend.h"

namespace tilestride {

/// Two tiles of a legend with one key, as when two git branches each handed out the same free one.
struct KeyClash {
    KeyKind kind;
    std::array<TileId, 2> tiles;
    QString message;
    QString subject; ///< For Problem::subject.
};

[[nodiscard]] std::vector<KeyClash> keyClashesIn(const Legend& legend);

} // namespace tilestride
