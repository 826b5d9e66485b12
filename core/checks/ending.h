#pragma once

#include "core/checks/survey.h"

namespace tilestride {

/// Whether a game can be finished, in one word.
enum class Ending { NoGoal, Finishable, Undecided, Unwinnable };

/// The worst of the game's and of each puzzle's.
[[nodiscard]] Ending endingOf(const Survey& survey);
/// Of the runs that begin where the game does.
[[nodiscard]] Ending endingFromStart(const Survey& survey);

} // namespace tilestride
