#include "core/formats/patch/node_printer.h"

namespace tilestride {

NodePrinter::NodePrinter(const ParsedText& kept, const ParsedText& after, const TreeRules& rules)
    : m_after(after.text), m_rules(rules), m_lineEnd(lineEndOf(kept.text))
{
    const SyntaxNode& root = kept.root;
    const std::vector<SyntaxNode>& children = root.kind == SyntaxNode::Record ? root.fields : root.items;
    if (!children.empty())
        m_step = indentAt(kept.text, children.back().whole.begin);
    if (root.fields.empty())
        return;
    const SyntaxNode& field = root.fields.front();
    const QByteArrayView head = Span{field.whole.begin, field.value.begin}.in(kept.text);
    if (root.kind == SyntaxNode::Element)
        m_quote = head.back();
    else if (!hasLineEnd(head))
        m_colon = head.sliced(head.lastIndexOf('"') + 1).toByteArray();
}

QByteArray NodePrinter::newLine(const std::optional<QByteArray>& indent) const
{
    return indent ? m_lineEnd + *indent : QByteArray();
}

std::optional<QByteArray> NodePrinter::deeper(const std::optional<QByteArray>& indent) const
{
    return indent ? std::optional<QByteArray>(*indent + m_step) : std::nullopt;
}

QByteArray NodePrinter::attributeValue(const SyntaxNode& attribute, char quote) const
{
    QByteArray text = attribute.value.in(m_after).toByteArray();
    return quote == '\'' ? text.replace('\'', "&apos;") : text;
}

QByteArray NodePrinter::whole(const SyntaxNode& node, bool isField, const std::optional<QByteArray>& indent) const
{
    if (node.kind == SyntaxNode::Element)
        return element(node, indent);
    if (!isField)
        return value(node, indent);
    const QByteArray head = Span{node.whole.begin, node.value.begin}.in(m_after).toByteArray();
    if (node.whole.end > node.value.end)
        return head.chopped(1) + m_quote + attributeValue(node, m_quote) + m_quote;
    return head.first(head.lastIndexOf('"') + 1) + m_colon + value(node, indent);
}

QByteArray NodePrinter::value(const SyntaxNode& node, const std::optional<QByteArray>& indent) const
{
    if (const auto own = m_rules.ownValue ? m_rules.ownValue(nullptr, node) : std::nullopt)
        return *own;
    const bool isRecord = node.kind == SyntaxNode::Record;
    const std::vector<SyntaxNode>& children = isRecord ? node.fields : node.items;
    if (children.empty())
        return node.value.in(m_after).toByteArray().replace('\n', m_lineEnd);
    const bool isXml = node.kind == SyntaxNode::Element;
    const bool isPlainList = !isRecord && !isXml && children.front().kind != SyntaxNode::Record;
    const std::optional<QByteArray> outer = isPlainList ? std::nullopt : indent;
    const std::optional<QByteArray> inner = deeper(outer);
    QByteArrayList parts;
    for (const SyntaxNode& child : children)
        parts << newLine(inner) + whole(child, isRecord, inner);
    if (isXml)
        return parts.join() + newLine(outer);
    return (isRecord ? '{' : '[') + parts.join(inner ? "," : comma()) + newLine(outer) + (isRecord ? '}' : ']');
}

QByteArray NodePrinter::element(const SyntaxNode& node, const std::optional<QByteArray>& indent) const
{
    QByteArray text = '<' + node.name.toUtf8();
    for (const SyntaxNode& attribute : node.fields)
        text += ' ' + whole(attribute, true, std::nullopt);
    if (node.closesItself())
        return text + "/>";
    return text + '>' + value(node, indent) + "</" + node.name.toUtf8() + '>';
}

} // namespace tilestride
