#include "core/formats/patch/syntax_tree.h"

namespace tilestride {

const SyntaxNode* SyntaxNode::field(QStringView wanted) const
{
    const auto found =
        std::find_if(fields.rbegin(), fields.rend(), [&](const SyntaxNode& each) { return each.name == wanted; });
    return found == fields.rend() ? nullptr : &*found;
}

QString SyntaxNode::textOf(QStringView wanted) const
{
    const SyntaxNode* found = field(wanted);
    return found ? found->text : QString();
}

} // namespace tilestride
