#pragma once

#include "core/merge/conflict.h"
#include "core/merge/record_tree.h"

namespace tilestride {

/// A layer whose group the other side deleted moves up.
void liftOrphans(RecordNode& root);
/// A rule layer keeps its id when it becomes plain cells, so a merge that keeps both forms has that id twice.
void giveLayersOwnIds(RecordNode& root, Conflicts& conflicts);

} // namespace tilestride
