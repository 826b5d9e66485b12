#pragma once

#include "core/base/text_file.h"
#include "core/model/keys.h"

/// The syntax of a text room's lines.
namespace tilestride {

/// One cell of a row.
struct Field {
    QStringView gap;   ///< What stands between it and the field before.
    QStringView token; ///< The number as it is spelled. Empty between two separators.
    Key number = emptyNumber;

    /// Nothing is written there, not even -1.
    [[nodiscard]] bool isBlank() const { return token.isEmpty() || token == u"\"\""; }
};

struct RoomRow {
    std::vector<Field> fields;
    QStringView trail;   ///< Separators and spaces after the last number.
    QStringView comment; ///< What follows the trail.
};

/// Nothing, if the line holds anything but numbers, separators and a closing comment. A blank line has no fields.
/// A row that is too wide for any level ends at the first field past the limit.
[[nodiscard]] std::optional<RoomRow> parseRow(QStringView line);
[[nodiscard]] int separatorsIn(QStringView text);

struct Directive {
    QChar letter;             ///< In upper case.
    std::vector<Key> numbers; ///< For `D`: the index, then the arrival if there is one.
    QString path;
    bool wellFormed = false; ///< It is one of T, R, W, D and S, with what that takes.
    QString comment;         ///< With the spaces before it.

    [[nodiscard]] bool isKnown() const { return QStringView(u"TRWDS").contains(letter); }
};

[[nodiscard]] std::optional<Directive> parseDirective(QStringView line);
[[nodiscard]] bool isComment(QStringView line);
[[nodiscard]] QStringList wordsOf(QStringView line);
/// Whether the line has several words, and each is a number in some spelling, such as 1.5, 1e3 or (1).
[[nodiscard]] bool areNumerals(QStringView line);

enum class TextKind { Room, Characters, Either };

[[nodiscard]] TextKind kindOfText(const QString& text);

} // namespace tilestride
