#pragma once

#include "core/model/tuning.h"
#include "core/resolve/object_marks.h"
#include "core/runtime/platforms.h"

/// From cells and seconds to units and ticks.
namespace tilestride {

[[nodiscard]] int unitsOf(double cells);
[[nodiscard]] int ticksOf(double seconds);

[[nodiscard]] Speeds speedsOf(const Tuning& tuning);
[[nodiscard]] Ability abilityOf(int item, const TuningChanges& changes);
/// As they are for a hero who has some of the abilities.
[[nodiscard]] Speeds speedsOf(const Tuning& tuning, const Abilities& abilities, const QStringList& items);

[[nodiscard]] MovingPlatform platformOf(const PlatformPath& path, std::uint64_t source);

} // namespace tilestride
