#pragma once

#include "core/play/game.h"

namespace tilestride {

/// Plays a replay's buttons from its start in a level, and gives it back with the path and the end that it has now.
[[nodiscard]] Replay recorded(const Game& game, LevelId firstLevel, Replay replay);

/// With its start, path and end on the same ground, in levels that have been resized since it was recorded.
[[nodiscard]] Replay inTodaysCells(const Project& project, Replay replay);

/// Whether a run ends as it once did. A project's only level may have had any name.
[[nodiscard]] bool endsAlike(const Project& project, const RunEnd& then, const RunEnd& now);
/// "it ended at …, and now ends at …"
[[nodiscard]] QString describeEnds(const RunEnd& then, const RunEnd& now);

/// "1:05.25"
[[nodiscard]] QString clockText(qint64 ticks);

} // namespace tilestride
