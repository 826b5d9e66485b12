#pragma once

#include "core/base/problem.h"
#include "core/base/text_file.h"

namespace tilestride {

inline constexpr auto sokobanLegend = "sokoban";

/// Whether the file is a character grid that has the built-in legend `sokoban` by default.
[[nodiscard]] bool isSokobanName(const QString& path);
/// That legend's name for such a file, and else nothing.
[[nodiscard]] QString sokobanLegendFor(const QString& path);

[[nodiscard]] bool isPuzzleRow(QStringView line);
/// The rows of the file's first puzzle. All other lines are titles and comments. Further puzzles are noted in `doubts`.
[[nodiscard]] std::vector<const TextLine*> findPuzzleRows(const std::vector<TextLine>& lines, const QString& file,
                                                          Problems& doubts);
/// Refuses rows of the first puzzle that would pass for comments, and so cut it short.
[[nodiscard]] Status checkRowsArePlain(const std::vector<TextLine>& lines, const QString& file);

} // namespace tilestride
