#pragma once

#include "core/model/project.h"
#include <QImage>

namespace tilestride {

struct RelinkReport {
    QStringList moved; ///< A line for each frame, which names its sprite.
    QStringList lost;  ///< These frames stay where they were.
    int scale = 1;     ///< How many times the sheet was enlarged.
};

/// The rectangles that frames take from a sheet, each once.
[[nodiscard]] std::vector<QRect> rectsInSheet(const Project& project, SheetId sheet);
/// Makes the frames of one sheet follow their pixels from its old image to its new one.
RelinkReport relinkSheet(Project& project, SheetId sheet, const QImage& before, const QImage& after);

} // namespace tilestride
