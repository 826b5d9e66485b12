#include "core/formats/patch/tree_patch.h"

#include "core/formats/patch/node_printer.h"

#include <QSet>

namespace tilestride {
namespace {

/// The same fields or items in the three texts.
struct Sequence {
    std::span<const SyntaxNode> kept;
    std::span<const SyntaxNode> before;
    std::span<const SyntaxNode> after;
    Span area; ///< In the kept text, with the space around them.
    bool areFields = false;
    bool hasCommas = false;
    std::optional<QByteArray> indent; ///< Of their owner, if it starts a line or has several.
};

/// One node of the outcome. It has a place in the kept text, or a text of its own, or both.
struct Entry {
    int kept = unpaired;
    std::optional<QByteArray> text;
    const SyntaxNode* fresh = nullptr; ///< To be printed once its place is known.
};

bool hasOwnText(const SyntaxNode& element)
{
    return element.items.empty() && !element.isBulk && !element.text.trimmed().isEmpty();
}

class TreePatcher {
public:
    TreePatcher(const ParsedText& kept, const ParsedText& before, const ParsedText& after, const TreeRules& rules)
        : m_kept(kept.text), m_before(before.text), m_after(after.text), m_rules(rules), m_printer(kept, after, rules)
    {
    }

    /// The node's whole text. `before` is null if our writer did not have it.
    QByteArray patched(const SyntaxNode& kept, const SyntaxNode* before, const SyntaxNode& after)
    {
        TextPatch patch;
        if (before && before->whole.in(m_before) == after.whole.in(m_after))
            return kept.whole.in(m_kept).toByteArray();
        const bool isNested = after.kind != SyntaxNode::Text && after.kind != SyntaxNode::Literal;
        if (kept.kind == SyntaxNode::Element) {
            if (!before || (!kept.isBulk && hasOwnText(kept) != hasOwnText(*before)))
                return m_printer.whole(after, false, indentOf(kept));
            patchElement(patch, kept, *before, after);
        } else if (const auto own = ownValue(kept, after)) {
            patch.replace(kept.value, *own);
        } else if (isNested && kept.kind == after.kind && !kept.isBulk &&
                   (before ? before->kind == after.kind : kept.fields.empty() && kept.items.empty())) {
            static const SyntaxNode none;
            const auto children = kept.kind == SyntaxNode::Record ? &SyntaxNode::fields : &SyntaxNode::items;
            const Span area{kept.value.begin + 1, kept.value.end - 1};
            patch.replace(area, sequence({kept.*children, (before ? *before : none).*children, after.*children, area,
                                          kept.kind == SyntaxNode::Record, true, indentOf(kept)}));
        } else if (isNested || !saysTheSame(kept, after)) {
            const bool isAttribute = kept.whole.end > kept.value.end;
            patch.replace(kept.value, isAttribute ? m_printer.attributeValue(after, m_kept[kept.value.end])
                                                  : m_printer.value(after, indentOf(kept)));
        }
        return patch.appliedTo(m_kept, kept.whole);
    }

private:
    [[nodiscard]] bool saysTheSame(const SyntaxNode& kept, const SyntaxNode& after) const
    {
        return kept.kind == after.kind &&
               (kept.text == after.text || (m_rules.meansTheSame && m_rules.meansTheSame(kept, after)));
    }

    [[nodiscard]] std::optional<QByteArray> ownValue(const SyntaxNode& kept, const SyntaxNode& after) const
    {
        return m_rules.ownValue ? m_rules.ownValue(&kept, after) : std::nullopt;
    }

    [[nodiscard]] std::optional<QByteArray> indentOf(const SyntaxNode& node) const
    {
        const QByteArray indent = indentAt(m_kept, node.whole.begin);
        const qsizetype lineStart = node.whole.begin - indent.size();
        const bool startsALine = lineStart > 0 && hasLineEnd(m_kept.sliced(lineStart - 1, 1));
        return startsALine || hasLineEnd(node.whole.in(m_kept)) ? std::optional(indent) : std::nullopt;
    }

    void patchElement(TextPatch& patch, const SyntaxNode& kept, const SyntaxNode& before, const SyntaxNode& after)
    {
        patch.replace(kept.fieldArea, sequence({kept.fields, before.fields, after.fields, kept.fieldArea, true}));
        std::optional<QByteArray> content = ownValue(kept, after);
        if (!content && before.value.in(m_before) == after.value.in(m_after))
            return;
        if (!content && (hasOwnText(after) || hasOwnText(before)))
            content = m_printer.value(after, indentOf(kept));
        if (!content)
            content = sequence({kept.items, before.items, after.items, kept.value, false, false, indentOf(kept)});
        const Span rest{kept.fieldArea.end, kept.whole.end};
        if (after.closesItself() && content->trimmed().isEmpty())
            patch.replace(rest, kept.closesItself() ? rest.in(m_kept).toByteArray() : "/>");
        else if (kept.closesItself())
            patch.replace(rest, '>' + *content + "</" + kept.name.toUtf8() + '>');
        else
            patch.replace(kept.value, *content);
    }

    [[nodiscard]] std::vector<int> pairsOf(const Siblings& from, const Siblings& to, bool areFields) const
    {
        static const std::vector<Likeness> byName{sameNameWithout({})};
        return pairNodes(from, to, areFields ? byName : m_rules.likenesses);
    }

    /// The nodes of the outcome, in their order. A kept one that has gone is among them with an empty text.
    std::vector<Entry> entriesOf(const Sequence& all)
    {
        const std::vector<int> beforeOf = pairsOf({all.before, m_before}, {all.after, m_after}, all.areFields);
        const std::vector<int> keptOfBefore = pairsOf({all.kept, m_kept}, {all.before, m_before}, all.areFields);
        // Our writer leaves out what says nothing, such as an empty list, and the file may have it all the same.
        std::vector<int> keptAlone = pairsOf({all.kept, m_kept}, {all.after, m_after}, all.areFields);
        const QSet<int> known(keptOfBefore.begin(), keptOfBefore.end());
        std::ranges::replace_if(
            keptAlone, [&](int kept) { return known.contains(kept); }, unpaired);
        const std::vector<bool> inOrder = alreadyInOrder(beforeOf);

        std::vector<std::optional<QByteArray>> texts(all.kept.size());
        for (const int kept : keptOfBefore)
            if (kept != unpaired)
                texts[kept] = QByteArray();
        std::vector<std::vector<Entry>> following(all.kept.size() + 1); // The first come before all.
        int anchor = 0;
        for (std::size_t position = 0; position < all.after.size(); ++position) {
            const SyntaxNode& after = all.after[position];
            const SyntaxNode* before = beforeOf[position] == unpaired ? nullptr : &all.before[beforeOf[position]];
            const int kept = before ? keptOfBefore[beforeOf[position]] : keptAlone[position];
            if (kept == unpaired) {
                if (!before || before->whole.in(m_before) != after.whole.in(m_after))
                    following[anchor].push_back({.fresh = &after});
            } else if (all.areFields || !before || inOrder[position]) {
                texts[kept] = patched(all.kept[kept], before, after);
                anchor = kept + 1;
            } else {
                following[anchor].push_back({.text = patched(all.kept[kept], before, after)});
            }
        }
        std::vector<Entry> entries = following.front();
        for (int kept = 0; kept < std::ssize(all.kept); ++kept) {
            entries.push_back({kept, texts[kept].value_or(all.kept[kept].whole.in(m_kept).toByteArray())});
            entries.insert(entries.end(), following[kept + 1].begin(), following[kept + 1].end());
        }
        return entries;
    }

    [[nodiscard]] QByteArray gapBefore(const Sequence& all, std::size_t kept) const
    {
        const int begin = kept == 0 ? all.area.begin : all.kept[kept - 1].whole.end;
        return Span{begin, kept < all.kept.size() ? all.kept[kept].whole.begin : all.area.end}.in(m_kept).toByteArray();
    }

    /// What stands before a node that had no place, and is not the first.
    [[nodiscard]] QByteArray usualGap(const Sequence& all) const
    {
        if (all.areFields && !all.hasCommas)
            return " ";
        const QByteArray last =
            all.kept.empty() ? m_printer.newLine(m_printer.deeper(all.indent)) : gapBefore(all, all.kept.size() - 1);
        if (!all.hasCommas)
            return last.mid(last.lastIndexOf('>') + 1);
        return all.kept.size() > 1 ? last : hasLineEnd(last) ? ',' + last : m_printer.comma();
    }

    /// What replaces the sequence's area.
    QByteArray sequence(const Sequence& all)
    {
        const QByteArray gap = usualGap(all);
        const bool hasOwnLines = hasLineEnd(gap) && (!all.hasCommas || all.areFields || all.kept.empty() ||
                                                     hasLineEnd(all.kept.back().whole.in(m_kept)));
        const auto indent =
            hasOwnLines
                ? std::optional(gap.mid(std::max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1).replace(',', ""))
                : std::nullopt;
        const QByteArray lead = all.kept.empty() ? m_printer.newLine(indent) : gapBefore(all, 0);
        QByteArray text;
        bool isFirst = true;
        for (const Entry& entry : entriesOf(all)) {
            const QByteArray own =
                entry.kept == unpaired || (all.hasCommas && entry.kept == 0) ? gap : gapBefore(all, entry.kept);
            if (entry.text && entry.text->isEmpty()) { // The comments above it stay.
                text += all.hasCommas ? QByteArray() : own.left(own.lastIndexOf('>') + 1);
                continue;
            }
            text += std::exchange(isFirst, false) && all.hasCommas ? lead : own;
            text +=
                entry.fresh ? m_printer.whole(*entry.fresh, all.areFields, indent) : entry.text.value_or(QByteArray());
        }
        const QByteArray trail = gapBefore(all, all.kept.size());
        if (all.kept.empty() && !isFirst && trail.trimmed().isEmpty())
            return text + m_printer.newLine(indent ? all.indent : std::nullopt);
        return isFirst && all.hasCommas && !all.kept.empty() ? QByteArray() : text + trail;
    }

    QByteArrayView m_kept;
    QByteArrayView m_before;
    QByteArrayView m_after;
    const TreeRules& m_rules;
    NodePrinter m_printer;
};

} // namespace

QByteArray patchedTree(const ParsedText& kept, const ParsedText& before, const ParsedText& after,
                       const TreeRules& rules)
{
    TextPatch patch;
    patch.replace(kept.root.whole,
                  TreePatcher(kept, before, after, rules).patched(kept.root, &before.root, after.root));
    return patch.appliedTo(kept.text);
}

Likeness sameFields(const QStringList& names)
{
    return [names](const SyntaxNode& node, QByteArrayView /*text*/) {
        QString likeness = node.name;
        for (const QString& name : names) {
            if (node.textOf(name).isEmpty())
                return QByteArray();
            likeness += u'\n' + node.textOf(name);
        }
        return likeness.toUtf8();
    };
}

Likeness sameText()
{
    return [](const SyntaxNode& node, QByteArrayView text) { return node.whole.in(text).toByteArray(); };
}

Likeness sameNameWithout(const QString& field)
{
    return [field](const SyntaxNode& node, QByteArrayView /*text*/) {
        return !field.isEmpty() && node.field(field) ? QByteArray() : QByteArray(':' + node.name.toUtf8());
    };
}

} // namespace tilestride
