#pragma once

#include "core/formats/json/fields.h"
#include "core/model/tuning.h"

namespace tilestride {

[[nodiscard]] TuningChanges readTuningChanges(Fields fields);
[[nodiscard]] QString tuningChangesJson(const TuningChanges& changes);

[[nodiscard]] Abilities readAbilities(Fields fields);
[[nodiscard]] QString abilitiesJson(const Abilities& abilities);

} // namespace tilestride
