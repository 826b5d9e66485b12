#pragma once

#include "core/formats/patch/text_patch.h"

namespace tilestride::source {

/// As much of a language as it takes to tell its code from its comments and strings.
struct Dialect {
    QByteArray lineComment = "//";
    bool hasOctal = false;      ///< 010 is 8.
    bool hasLongQuotes = false; ///< A string in plain quotes may have several lines.
    QByteArray interpolating;   ///< What else has to be escaped in double quotes.
    QString suffix;

    [[nodiscard]] static Dialect of(const QString& path);
    [[nodiscard]] bool is(std::initializer_list<const char*> suffixes) const;
};

/// Those of source code and of JSON.
[[nodiscard]] const QStringList& codeSuffixes();

struct Token {
    enum Kind : quint8 { Number, Word, String, Open, Close, Other };

    Span span;
    int parent = -1;  ///< The bracket that it stands in.
    int partner = -1; ///< Of a bracket.
    Kind kind = Other;
    quint8 lead = 0; ///< The bytes of a string's opening and closing.
    quint8 trail = 0;
    bool hasEscapes : 1 = false;
    bool followsComma : 1 = false; ///< Commas are no tokens.
    bool startsLine : 1 = false;

    [[nodiscard]] Span content() const { return {span.begin + lead, span.end - trail}; }
};

/// Any bytes give tokens. A bracket that is not closed, or lies too deep, has no partner.
[[nodiscard]] std::vector<Token> tokensOf(QByteArrayView text, const Dialect& dialect);

} // namespace tilestride::source
