#pragma once

#include "core/checks/checks.h"
#include "core/checks/ending.h"
#include "core/review/comparison.h"

namespace tilestride {

/// What the checks say of one version.
struct Judgement {
    Findings findings;
    Ending ending = Ending::NoGoal;

    [[nodiscard]] static Judgement of(const Survey& survey) { return {runChecks(survey), endingOf(survey)}; }
};

struct VerdictChange {
    bool isWorse = true;
    QString code; ///< That of the problem which has come or gone.
    LevelId level;
    QString levelName;
    std::optional<Cell> cell; ///< In the later version.
    QString words;            ///< A whole sentence.

    bool operator==(const VerdictChange&) const = default;
};
using VerdictChanges = std::vector<VerdictChange>;

/// What is worse comes first, and whether the game can be finished comes last.
[[nodiscard]] VerdictChanges verdictChanges(const Comparison& sides, const Judgement& before, const Judgement& after);
/// For when there are none.
[[nodiscard]] QString unchangedVerdict(Ending ending);

} // namespace tilestride
