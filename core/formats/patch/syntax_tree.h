#pragma once

#include "core/formats/patch/text_patch.h"

namespace tilestride {

/// A part of an XML or JSON text, and where it stands.
struct SyntaxNode {
    enum Kind { Text, Literal, Record, List, Element };

    Kind kind = Text;
    QString name;   ///< Of the member, the attribute or the element. The items of a list have the list's.
    QString text;   ///< What a value or an element's own text means. A literal is as it is spelled.
    Span whole;     ///< With the name.
    Span value;     ///< In JSON with its quotes or brackets. In XML what lies between the quotes, or between the tags.
    Span fieldArea; ///< In an element's start tag, from its name to the end of its last attribute.
    int line = 0;   ///< Of an element.
    std::vector<SyntaxNode> fields; ///< Members or attributes.
    std::vector<SyntaxNode> items;  ///< Of a list or an element.
    bool isBulk = false;            ///< Its text and its numbers are left to be read from `value`.
    std::vector<Span> bulkItems;    ///< The empty elements in a bulk element.

    /// Of two with one name, the last.
    [[nodiscard]] const SyntaxNode* field(QStringView wanted) const;
    [[nodiscard]] QString textOf(QStringView wanted) const;
    [[nodiscard]] bool closesItself() const { return kind == Element && value.end == whole.end; }
};

/// Nodes that are nested deeper are refused.
inline constexpr int deepestSyntax = 160;

/// Elements with a name in `bulk` may be huge, and get no nodes for the elements named `bulkItem` in them.
[[nodiscard]] Result<SyntaxNode> parseXmlTree(const KeptText& kept, const QString& file, const QStringList& bulk = {},
                                              const QString& bulkItem = {});
/// Lists with a name in `bulk` may be huge, and get no nodes for their numbers.
[[nodiscard]] Result<SyntaxNode> parseJsonTree(const QByteArray& text, const QString& file,
                                               const QStringList& bulk = {});

} // namespace tilestride
