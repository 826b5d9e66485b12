#pragma once

#include "core/merge/conflict.h"
#include "core/merge/record_tree.h"

namespace tilestride {

/// Where one side has moved, flipped or deleted a copy of a prefab and the other has changed it, this gives the copy
/// one place in all three versions, or none. The rest of the merge then keeps it whole. The versions are lined up
/// already.
void lineUpCopies(RecordNode& base, RecordNode& ours, RecordNode& theirs, OurDeletions deletions, Conflicts& conflicts);

/// Merges a row of a prefab's or a copy's cells, as the file spells it. Nothing, if both sides changed one cell.
[[nodiscard]] std::optional<QString> mergedLooseRow(const QString& base, const QString& ours, const QString& theirs);

} // namespace tilestride
