#include "core/formats/ldtk/json_printer.h"

#include "core/formats/patch/tree_patch.h"
#include <QLocale>

namespace tilestride::ldtk {

namespace {

constexpr int heaviestLine = 85;

/// What decides the line breaks. It is not the true length.
qsizetype weightOf(const Json& value, bool sumsChildren)
{
    constexpr int mostSummed = 5;
    if (value.isText())
        return value.text().size() + 2 + value.text().count(u'\n') + value.text().count(u'\\');
    if (!value.isList() && !value.isRecord())
        return value == Json(false) || value.number() != value.whole() ? 5 : 4;
    const qsizetype count = std::ssize(value.items()) + std::ssize(value.members());
    if (value.isList() && (count == 0 || (count < 50 && value.at(0).isNumber())))
        return count == 0 ? 2 : count;
    if (!sumsChildren || count > mostSummed)
        return value.isList() ? 99 : 10 * count;
    qsizetype sum = 0;
    for (const Json& item : value.items())
        sum += weightOf(item, false);
    for (const auto& member : value.members())
        sum += weightOf(member.second, false);
    return sum;
}

class Printer {
public:
    explicit Printer(bool isMinified) : m_isMinified(isMinified) {}

    void print(const Json& value, bool alwaysBreaks = false)
    {
        if (value.isRecord())
            printRecord(value, alwaysBreaks);
        else if (value.isList())
            printList(value);
        else if (value.isText())
            printText(value.text().toStdString());
        else if (value.isNumber())
            text += value.number() == value.whole()
                        ? QByteArray::number(value.whole())
                        : QByteArray::number(value.number(), 'f', QLocale::FloatingPointShortest);
        else
            text += value.isNull() ? "null" : value.flag() ? "true" : "false";
    }

    QByteArray text;

private:
    void printText(std::string_view utf8)
    {
        text += '"';
        for (const char letter : utf8) {
            if (const qsizetype known = QByteArrayView("\"\\\n\r\t").indexOf(letter); known >= 0)
                text.append('\\').append("\"\\nrt"[known]);
            else if (static_cast<unsigned char>(letter) < ' ')
                text += "\\u" + QByteArray::number(int{letter}, 16).rightJustified(4, '0');
            else
                text += letter;
        }
        text += '"';
    }

    void gap(bool breaksLine, bool isSpaced)
    {
        if (!m_isMinified && breaksLine)
            text.append('\n').append(m_depth, '\t');
        else if (!m_isMinified && isSpaced)
            text += ' ';
    }

    void printRecord(const Json& record, bool alwaysBreaks)
    {
        if (record.members().empty())
            return void(text += "{}");
        const bool breaks = alwaysBreaks || weightOf(record, true) > heaviestLine;
        text += '{';
        m_depth += breaks ? 1 : 0;
        for (const auto& [key, value] : record.members()) {
            gap(breaks, true);
            printText(key);
            text += value.isRecord() && value.members().empty() ? " : " : m_isMinified ? ":" : ": ";
            print(value, key == "__header__");
            text += ',';
        }
        text.chop(1);
        m_depth -= breaks ? 1 : 0;
        gap(breaks, true);
        text += '}';
    }

    void printList(const Json& list)
    {
        constexpr int numbersInLine = 35;
        const qsizetype count = std::ssize(list.items());
        const Json& first = list.at(0);
        const bool isGrid = count > heaviestLine && first.isNumber();
        const bool breaks = isGrid || weightOf(list, true) > heaviestLine;
        const bool isSpaced = count > 0 && !first.isNumber() && (first.isFlag() ? count <= 5 : count > 1);
        text += '[';
        m_depth += breaks ? 1 : 0;
        for (qsizetype position = 0; position < count; ++position) {
            gap(isGrid ? position % numbersInLine == 0 : breaks, isSpaced);
            print(list.at(position));
            if (position + 1 < count)
                text += ',';
        }
        gap(isGrid && count % numbersInLine == 0, false);
        m_depth -= breaks ? 1 : 0;
        gap(breaks, isSpaced);
        text += ']';
    }

    bool m_isMinified;
    int m_depth = 0;
};

/// For a text that another program has laid out.
std::optional<QByteArray> patchedInItsOwnLayout(const QByteArray& kept, const Json& before, const Json& after)
{
    std::vector<ParsedText> texts;
    for (const QByteArray& text : {kept, printed(before), printed(after)}) {
        auto root = parseJsonTree(text, {});
        if (!root)
            return std::nullopt;
        texts.push_back({text, std::move(*root)});
    }
    // Numbers go by their places, so that painting a cell changes one of them.
    const Likeness sameUnlessNumber = [same = sameText()](const SyntaxNode& node, QByteArrayView text) {
        return node.kind == SyntaxNode::Literal ? QByteArray() : same(node, text);
    };
    const Likeness sameTile = [](const SyntaxNode& node, QByteArrayView) {
        QByteArray place;
        if (const SyntaxNode* bookkeeping = node.field(u"d"))
            for (const SyntaxNode& number : bookkeeping->items)
                place += number.text.toLatin1() + ',';
        return place;
    };
    const QByteArray patched =
        patchedTree(texts[0], texts[1], texts[2],
                    {{sameFields({"iid"}), sameFields({"uid"}), sameTile, sameUnlessNumber, sameNameWithout("d")}});
    return parseJson(patched, {}) == after ? std::optional(patched) : std::nullopt;
}

} // namespace

QByteArray printed(const Json& root, bool isMinified)
{
    Printer printer(isMinified);
    printer.print(root, true);
    return printer.text;
}

QByteArray reprinted(const KeptText& kept, const Json& before, const Json& after, bool isMinified)
{
    if (before == after)
        return kept.fileWith(kept.text);
    const QByteArray lineEnd = lineEndOf(kept.text);
    const auto laidOut = [&](const Json& root) { return printed(root, isMinified).replace('\n', lineEnd); };
    const qsizetype start = kept.text.indexOf('{');
    const qsizetype length = kept.text.lastIndexOf('}') + 1 - start;
    if (QByteArrayView(kept.text).sliced(start, length) != laidOut(before))
        if (const std::optional<QByteArray> patched = patchedInItsOwnLayout(kept.text, before, after))
            return kept.fileWith(*patched);
    return kept.fileWith(QByteArray(kept.text).replace(start, length, laidOut(after)));
}

} // namespace tilestride::ldtk
