#pragma once

#include "tests/support/quests.h"

namespace tilestride {

/// As questProject(), seen from the side, and with these symbols too:
///
///     u d steep slopes up and down   1 2 gently up   3 4 gently down   _ half block   | a post
///     I ice   ] [ conveyors   % crumbles after half a second   s spring of 8 cells
///     J boots, for an air jump   W claws, for wall jumps   E cape, for a dash of 4 cells
[[nodiscard]] Project platformerProject(const std::vector<QStringList>& levels,
                                        Movement movement = Movement::Platformer);

/// Three cells wide, in the first level. The points are the middle of its top, in cells.
void addPlatform(Project& project, const QList<QPointF>& path, double speed = 3);

/// With all that platformerProject() has, some abilities from the start, and at times a moving platform. He starts at
/// (1, 3), in a level of 12×7.
[[nodiscard]] Project randomPlatformer(quint32 seed, Movement movement = Movement::Platformer);
/// The states of some seconds of random buttons.
[[nodiscard]] std::vector<GameState> randomPlay(const Game& game, quint32 seed, int ticks);

/// "code (x, y)" for each finding.
[[nodiscard]] QStringList findingsOn(const Survey& survey);

} // namespace tilestride
