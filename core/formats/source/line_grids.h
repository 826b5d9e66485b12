#pragma once

#include "core/formats/source/found_grid.h"

namespace tilestride::source {

/// Without their ends, which in a string may be escapes.
[[nodiscard]] std::vector<Span> linesIn(QByteArrayView text, Span within, const Quoting& quoting = {});
/// Rows of numbers with gaps between them, or else of characters. Nothing if they are no text.
[[nodiscard]] std::optional<FoundGrid> gridOfLines(QByteArrayView text, std::span<const Span> rows,
                                                   const Quoting& quoting, bool mayBeNumbers = true);
[[nodiscard]] bool isEven(const CellText& cells);
/// Whether the grid has the size and the repeats of a map.
[[nodiscard]] bool looksLikeMap(QByteArrayView text, const FoundGrid& grid);

} // namespace tilestride::source
