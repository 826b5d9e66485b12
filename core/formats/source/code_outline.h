#pragma once

#include "core/formats/source/found_grid.h"

#include <QHash>

namespace tilestride::source {

/// The brackets, lists and names of a text of code. Tokens go by their positions, and -1 is none.
class CodeOutline {
public:
    struct Item {
        int first = 0;
        int last = 0;
    };

    CodeOutline(QByteArrayView code, const Dialect& language)
        : text(code), dialect(language), tokens(tokensOf(code, language))
    {
    }

    [[nodiscard]] int count() const { return static_cast<int>(tokens.size()); }
    [[nodiscard]] QByteArrayView textAt(int token) const
    {
        return token < 0 || token >= count() ? QByteArrayView() : tokens[token].span.in(text);
    }
    /// A string's is without its quotes.
    [[nodiscard]] QString wordAt(int token) const;
    [[nodiscard]] Quoting quotingOf(int token) const;
    [[nodiscard]] bool isGroup(int token) const
    {
        return tokens[token].kind == Token::Open && tokens[token].partner >= 0;
    }
    /// The last token of the group that starts there, or else the token itself.
    [[nodiscard]] int endOf(int token) const { return isGroup(token) ? tokens[token].partner : token; }
    /// The token, or the start of the group, before one in the same brackets.
    [[nodiscard]] int before(int token) const;
    /// What lies between the commas of a group.
    [[nodiscard]] std::vector<Item> itemsOf(int open) const;
    /// The word or string that names the value which starts at a token.
    [[nodiscard]] int nameOf(int token) const;
    /// The first token of the statement in which a name is declared, as far as that is on the name's line.
    [[nodiscard]] int startOfDeclaration(int name) const;

    /// Adds a holder for a value, and for each group around it that has none yet. Returns its position.
    int holderOf(Item value, std::vector<Holder>& holders);

    const QByteArrayView text;
    const Dialect& dialect;
    const std::vector<Token> tokens;

private:
    [[nodiscard]] Holder describe(Item value) const;
    void takeTitle(Holder& holder, int open) const;

    QHash<int, int> m_holders; ///< By a value's first token.
};

} // namespace tilestride::source
