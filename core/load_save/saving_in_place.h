#pragma once

#include "core/load_save/write_plan.h"

namespace tilestride {

/// Writes each level that differs from `saved` back to its origin, with a legend file beside it once it has something
/// that its format cannot hold. The files in `anyway` are written in any case. The problem's code is `needs-project` if
/// a level has nowhere to go.
[[nodiscard]] Result<WritePlan> planSaveInPlace(const Project& project, const Project& saved,
                                                const QStringList& anyway = {});

/// For levels that are open in place: gives what one step changed in a shared file, such as a tileset, to the other
/// levels that use it. So play and the checks see at once what a save will make of them.
void shareChangesOfStep(const Project& before, Project& after);

} // namespace tilestride
