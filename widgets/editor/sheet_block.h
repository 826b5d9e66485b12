#pragma once

#include "core/model/project.h"
#include <QMimeData>

namespace tilestride {

/// Cells of a sheet that were dragged over, row by row, or one free rectangle.
struct SheetBlock {
    static constexpr auto mimeType = "application/x-tilestride-cells";

    SheetId sheet;
    std::vector<QRect> rects;
    int columns = 1;

    [[nodiscard]] QMimeData* toMime() const;
    /// It has no rectangles if the data is not cells of one of the project's sheets.
    [[nodiscard]] static SheetBlock fromMime(const QMimeData& data, const Project& project);
};

} // namespace tilestride
