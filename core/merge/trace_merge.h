#pragma once

#include "core/merge/record_tree.h"

namespace tilestride {

/// Whether a record differs in more than its frames' traces. Those are renewed whenever a sheet is painted on, which is
/// no edit of a sprite, and must not conflict with one.
[[nodiscard]] bool isEdited(const RecordNode& record, const RecordNode& base);

/// The base's fields, adjusted so that frames whose traces alone differ give way to the other side's.
[[nodiscard]] QJsonObject baseForTraces(const RecordNode& base, const RecordNode& ours, const RecordNode& theirs);

} // namespace tilestride
