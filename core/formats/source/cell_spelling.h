#pragma once

#include "core/formats/source/found_grid.h"
#include "core/model/keys.h"

namespace tilestride::source {

/// A whole number in any base, which may have a type's suffix or a fraction of zeros.
[[nodiscard]] std::optional<Key> numberOf(QByteArrayView cell, const Dialect& dialect);
/// In the base, case, padding and suffix of `model`.
[[nodiscard]] QByteArray numberLike(Key number, QByteArrayView model, const Dialect& dialect);

/// For a grid that has pairs. `model` may be any text of the file that shows how commas are spaced.
[[nodiscard]] QByteArray pairLike(Key number, QByteArrayView model);

struct Symbol {
    char32_t letter = 0; ///< 0 for bytes that are no text.
    int size = 1;
};

/// The character or the escape that a text starts with.
[[nodiscard]] Symbol firstSymbol(QByteArrayView text, const Quoting& quoting);
[[nodiscard]] QString textOf(QByteArrayView spelled, const Quoting& quoting);
[[nodiscard]] QByteArray spelledText(const QString& text, const Quoting& quoting);

/// What tells one cell's content from another: its number or its character, or a hash of its word.
[[nodiscard]] Key valueOf(const FoundGrid& grid, QByteArrayView cell, const Dialect& dialect);
[[nodiscard]] Key valueOfWord(const QString& word);

} // namespace tilestride::source
