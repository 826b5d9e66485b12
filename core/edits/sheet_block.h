#pragma once

#include "core/model/project.h"

#include <QMimeData>

namespace tilestride {

/// What was picked on a sheet: cells that were dragged over, row by row; one free rectangle; or named parts.
struct SheetBlock {
    static constexpr auto mimeType = "application/x-tilestride-cells";

    SheetId sheet;
    std::vector<QRect> rects;
    int columns = 1;
    QStringList parts;

    [[nodiscard]] int count() const { return static_cast<int>(std::ssize(rects) + parts.size()); }
    [[nodiscard]] QMimeData* toMime() const;
    /// It is empty if the data is not of one of the project's sheets.
    [[nodiscard]] static SheetBlock fromMime(const QMimeData& data, const Project& project);
};

/// What several cells or parts become.
enum class BlockUse { Cells, OneSprite, Animation, Variants };

} // namespace tilestride
