#pragma once

#include "core/formats/source/lexer.h"

#include <span>

/// What the lines and spaces of code say of a grid.
namespace tilestride::source {

/// For the text between two cells or rows.
[[nodiscard]] QByteArray withoutComments(QByteArray gap, const Dialect& dialect);
/// The rows among a string's lines, without the indentation that they all have. Blank lines part them into several
/// grids if each is then a rectangle of three or more rows.
[[nodiscard]] std::vector<std::vector<Span>> blocksOfString(QByteArrayView text, std::vector<Span> lines);
/// The width of a flat list that has as many cells in each of its lines. 0 if it has not.
[[nodiscard]] int widthByLines(QByteArrayView text, std::span<const Span> cells);
/// Whether a formatter or a converter may have chosen that width.
[[nodiscard]] bool mayBeOnlyWrapped(std::span<const Span> cells, int width);

} // namespace tilestride::source
