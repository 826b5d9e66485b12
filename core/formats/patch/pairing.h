#pragma once

#include "core/formats/patch/syntax_tree.h"

#include <functional>
#include <span>

namespace tilestride {

/// Two nodes are one if they have the same likeness. An empty one pairs nothing.
using Likeness = std::function<QByteArray(const SyntaxNode& node, QByteArrayView text)>;

/// The nodes of one list or record, and the text that they stand in.
struct Siblings {
    std::span<const SyntaxNode> nodes;
    QByteArrayView text;
};

inline constexpr int unpaired = -1;

/// For each node of `to`, its position among `from`. A later likeness gets only the nodes that are left.
[[nodiscard]] std::vector<int> pairNodes(const Siblings& from, const Siblings& to,
                                         std::span<const Likeness> likenesses);

/// Marks the most positions that are already in rising order. The others have to move.
[[nodiscard]] std::vector<bool> alreadyInOrder(const std::vector<int>& positions);

} // namespace tilestride
