#pragma once

#include "core/formats/patch/pairing.h"

namespace tilestride {

struct ParsedText {
    QByteArray text;
    SyntaxNode root;
};

/// What a format tells the patch of its own files.
struct TreeRules {
    /// How the items of a list or an element are known again. Fields go by their names.
    std::vector<Likeness> likenesses;
    /// The text for the `value` of a node that the format spells itself. `kept` is null if the node is new.
    std::function<std::optional<QByteArray>(const SyntaxNode* kept, const SyntaxNode& after)> ownValue;
    /// Whether a value in the file already means what it is to be.
    std::function<bool(const SyntaxNode& kept, const SyntaxNode& after)> meansTheSame;
};

/// Makes in `kept`, which is a file as someone wrote it, the changes that lead from `before` to `after`. Those two are
/// what our writer makes of the file's content and of the edited content, so its habits cancel out. All three are XML,
/// or all are JSON. New nodes are laid out like their neighbours, and every other byte stays.
[[nodiscard]] QByteArray patchedTree(const ParsedText& kept, const ParsedText& before, const ParsedText& after,
                                     const TreeRules& rules);

/// Pairs nodes of one name that have the same values in all of these fields.
[[nodiscard]] Likeness sameFields(const QStringList& names);
[[nodiscard]] Likeness sameText();
/// Pairs nodes of one name in their order, but for those that have this field.
[[nodiscard]] Likeness sameNameWithout(const QString& field);

} // namespace tilestride
