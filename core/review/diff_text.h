#pragma once

#include "core/files/files.h"
#include "core/review/differences.h"
#include "core/review/verdict_changes.h"

namespace tilestride {

/// A line for each difference. Past a dozen of one kind in one layer, the rest are counted.
[[nodiscard]] QStringList linesOf(const Differences& differences);
[[nodiscard]] QStringList linesOf(const VerdictChanges& changes, Ending ending);

/// With a change for each cell, so it is handed over piece by piece.
void writeDiffJson(const ByteSink& sink, const Diff& diff, const VerdictChanges& verdicts);

} // namespace tilestride
