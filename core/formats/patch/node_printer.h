#pragma once

#include "core/formats/patch/tree_patch.h"

namespace tilestride {

/// Spells nodes of one text for another, in that one's line ends, indentation, spacing and quotes.
class NodePrinter {
public:
    NodePrinter(const ParsedText& kept, const ParsedText& after, const TreeRules& rules);

    /// For a place in a line with this indentation, or in the middle of a line.
    [[nodiscard]] QByteArray whole(const SyntaxNode& node, bool isField, const std::optional<QByteArray>& indent) const;
    [[nodiscard]] QByteArray value(const SyntaxNode& node, const std::optional<QByteArray>& indent) const;
    /// An attribute's value, for between these quotes.
    [[nodiscard]] QByteArray attributeValue(const SyntaxNode& attribute, char quote) const;

    /// What starts a line with this indentation. Nothing without one.
    [[nodiscard]] QByteArray newLine(const std::optional<QByteArray>& indent) const;
    [[nodiscard]] std::optional<QByteArray> deeper(const std::optional<QByteArray>& indent) const;
    /// Between two items on one line of JSON.
    [[nodiscard]] QByteArray comma() const { return m_colon.endsWith(' ') ? ", " : ","; }

private:
    [[nodiscard]] QByteArray element(const SyntaxNode& node, const std::optional<QByteArray>& indent) const;

    QByteArrayView m_after;
    const TreeRules& m_rules;
    QByteArray m_lineEnd;
    QByteArray m_step;
    QByteArray m_colon = ":";
    char m_quote = '"';
};

} // namespace tilestride
