#pragma once

#include "core/model/project.h"

namespace tilestride {

/// What a key gives and a lock needs, where no field names another item.
inline constexpr auto plainKeyItem = "Key";

/// With the keys, locks, switches and ways of the types spelled out as the objects' own mechanics and as placed doors.
/// Play, the proofs and exports all take the project in this form.
[[nodiscard]] Project withDutiesSpelledOut(Project project);

} // namespace tilestride
