#pragma once

#include "core/formats/map_format.h"
#include "core/formats/source/found_grid.h"
#include <QHash>

namespace tilestride::source {

/// A layer as it is to stand in a text.
struct WrittenGrid {
    QByteArray text;                    ///< For the span of the cells that it replaces.
    std::vector<std::vector<Key>> rows; ///< As `valueOf` has to find them again.
};

struct GridSetting {
    QByteArrayView text;
    const Dialect& dialect;
    bool hasEmpty = false;
    QHash<Key, QByteArrayView> spellings; ///< Of the characters beyond ASCII, which a text may have as escapes.
    bool fillsRows = false;               ///< Even where rows may be short, or a table's fields blank.
};

/// A layer that the level does not have is empty.
[[nodiscard]] Result<WrittenGrid> writeGrid(const GridSetting& setting, const FoundGrid& model, const Level& level,
                                            int layer, const Project& project, Problems& losses);

} // namespace tilestride::source
