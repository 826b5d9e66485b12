#pragma once

#include "core/load_save/write_plan.h"

namespace tilestride {

/// Writes each level that differs from `saved` back to its origin, with a legend file beside it once it has something
/// that its format cannot hold. The files in `anyway` are written in any case. The problem's code is `needs-project` if
/// a level has nowhere to go.
[[nodiscard]] Result<WritePlan> planSaveInPlace(const Project& project, const Project& saved,
                                                const QStringList& anyway = {});

} // namespace tilestride
