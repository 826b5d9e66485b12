#pragma once

#include "state.h"

namespace tilestride {

/// One on each of the level's homes.
[[nodiscard]] std::vector<Mob> spawnMobs(const CompiledLevel& level);
/// Whether a mob that starts on this cell has anywhere to go.
[[nodiscard]] bool canLeaveHome(const CompiledLevel& level, Point home);
/// Its choices depend on its layer's seed, its home and the tick alone.
void moveMob(Mob& mob, const CompiledLevel& level, std::int64_t tick);
[[nodiscard]] bool catchesHero(const Mob& mob, const CompiledLevel& level, const Hero& hero);
[[nodiscard]] Pose poseOf(const Mob& mob);

} // namespace tilestride
