#pragma once

#include "core/resolve/level_view.h"
#include "core/runtime/state.h"

namespace tilestride {

/// One for each cell with a mob or an NPC. Those of `earlier` that still have their cell go on from where they are.
[[nodiscard]] QList<Mob> spawnMobs(const LevelView& view, const QList<Mob>& earlier = {});
/// Its choices depend on its layer's seed, its home and the tick alone.
void moveMob(Mob& mob, const LevelView& view, qint64 tick);
[[nodiscard]] bool catchesHero(const Mob& mob, const Hero& hero);
[[nodiscard]] Pose poseOf(const Mob& mob);

} // namespace tilestride
