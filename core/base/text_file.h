#pragma once

#include "core/base/problem.h"

#include <QByteArray>

namespace tilestride {

struct DecodedText {
    QString text;
    QString encoding; ///< What its byte order mark says; empty for UTF-8 with no mark.
};

struct TextLine {
    QStringView text;
    QStringView end; ///< "\n", "\r\n" or "\r"; empty for a last line that has none.
};

/// Fails on invalid bytes, and on control characters other than tabs and line ends.
[[nodiscard]] Result<DecodedText> decodeText(const QByteArray& bytes, const QString& file);
[[nodiscard]] QByteArray encodeText(const QString& text, const QString& encoding);

/// Takes the first line off a text.
[[nodiscard]] TextLine takeLine(QStringView& text);
/// The lines refer to `text`, which must outlive them.
[[nodiscard]] std::vector<TextLine> splitLines(QStringView text);

} // namespace tilestride
