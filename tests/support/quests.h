#pragma once

#include "core/checks/checks.h"
#include "tests/support/maps.h"

namespace tilestride {

/// A project whose levels are named A, B and so on. Besides the symbols of addDrawnLevel():
///
///     k key          L lock that spends it   K lock that only needs it   c coin    P toll of 2 coins
///     f fins         w water                 x curse                     X no-curse gate
///     t switch       R open while it is on   B open while it is off      Z goal that needs 3 coins
///     v > ledges     i ice                   < ^ conveyors               C checkpoint
///     o block        p plate                 * both                      D open while the plates are pressed
[[nodiscard]] Project questProject(const std::vector<QStringList>& levels, Movement movement = Movement::Step);

[[nodiscard]] Level& questLevel(Project& project, int index);

/// Walks a cell for each of the letters U, D, L and R.
[[nodiscard]] GameState walked(const Game& game, GameState state, const QString& letters);
[[nodiscard]] GameState walked(const Game& game, const QString& letters);

/// The findings with the codes `unwinnable`, `soft-lock` and `undecided`.
[[nodiscard]] Findings verdictsOn(const Project& project, const SearchLimits& limits = {});
/// The state after a replay's last tick.
[[nodiscard]] GameState endOfReplay(const Project& project, const Replay& replay);

} // namespace tilestride
