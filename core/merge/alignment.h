#pragma once

#include "core/merge/conflict.h"
#include "core/merge/record_tree.h"

namespace tilestride {

/// Gives three versions of a level file one size and corner, with everything moved along, so that they can be merged
/// cell by cell. Other files are left as they are. If it cannot be done, it adds a conflict, changes no tree and
/// returns false.
[[nodiscard]] bool lineUp(RecordNode& base, RecordNode& ours, RecordNode& theirs, Conflicts& conflicts);

} // namespace tilestride
