#pragma once

#include "core/formats/grid_choice.h"
#include "core/formats/source/found_grid.h"

namespace tilestride::source {

struct FoundLevel {
    QString title;           ///< No other has it. Empty if it is the only one and the text gives none.
    std::vector<int> layers; ///< Grids, the bottom one first.
    int holder = -1;         ///< What is copied or removed with it, if anything can be.
};

/// Which grids of a text are read, and as what.
struct Arrangement : Findings {
    std::vector<FoundLevel> levels;
    Problems doubts;
};

/// Whether the text is to be taken as code, by its file's name or by its brackets.
[[nodiscard]] bool isCode(QByteArrayView text, const QString& path);
/// All that a text offers, with their names.
[[nodiscard]] Result<Findings> findGrids(QByteArrayView text, const QString& path, int width);
[[nodiscard]] Result<Arrangement> arrange(Findings found, QByteArrayView text, const QString& path,
                                          const GridChoice& choice);
[[nodiscard]] Result<Arrangement> arrangementOf(QByteArrayView text, const QString& path, const GridChoice& choice);

} // namespace tilestride::source
