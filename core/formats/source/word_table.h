#pragma once

#include "core/formats/source/found_grid.h"

namespace tilestride::source {

/// The lines of a CSV file as a grid of words. Nothing if it has none, or unless it is `wanted` fewer than numbers.
[[nodiscard]] std::optional<FoundGrid> tableOfWords(QByteArrayView text, std::span<const Span> lines, bool wanted);

} // namespace tilestride::source
