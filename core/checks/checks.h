#pragma once

#include "core/checks/route.h"
#include "core/checks/survey.h"

namespace tilestride {

/// A problem of a level. Its `file` is empty.
struct Finding {
    LevelId level;
    Problem problem;
    std::shared_ptr<const ProvedWay> way; ///< Into a soft-lock. It does not count in comparing.

    bool operator==(const Finding& other) const { return level == other.level && problem == other.problem; }
};
using Findings = std::vector<Finding>;

/// Runs every rule. Errors come first.
[[nodiscard]] Findings runChecks(const Survey& survey);

/// What the rules that need a survey have found in one snapshot.
struct Surveyed {
    Compiled compiled;
    Findings findings;
    bool hasGoal = false; ///< Without a goal or a finish, no findings do not mean that the game can be finished.
};

[[nodiscard]] Surveyed runSurveyRules(const Survey& survey);
/// The same for a later snapshot and without a survey, if what was painted in between cannot have changed it.
[[nodiscard]] std::optional<Surveyed> carriedOver(const Surveyed& earlier, const Compiled& later, SearchCache& cache);
/// With those of all other rules. Errors come first.
[[nodiscard]] Findings allFindings(const Surveyed& surveyed);

/// For the rules.
void addFinding(Findings& findings, Severity severity, const QString& code, LevelId level, std::optional<Cell> cell,
                const QString& message);
/// For a question that a search left open. `sought` completes "the search for".
void addUndecided(Findings& findings, LevelId level, std::optional<Cell> cell, const QString& sought);

// These may look only at the compiled world, the levels' starts and names, or carriedOver() would be wrong.
void checkArrivals(const Survey& survey, Findings& findings);
void checkVerdicts(const Survey& survey, Findings& findings);
void checkReach(const Survey& survey, Findings& findings);
void checkTiming(const Survey& survey, Findings& findings);
void checkPlaces(const Survey& survey, Findings& findings);
void checkLevelChain(const Survey& survey, Findings& findings);
void checkWaysBack(const Survey& survey, Findings& findings);

// These run after every edit.
void checkSheets(const Game& game, Findings& findings);
void checkShapes(const Game& game, Findings& findings);
void checkKeys(const Game& game, Findings& findings);
void checkCopies(const Game& game, Findings& findings);
void checkRuleSources(const Game& game, Findings& findings);
void checkSetUp(const Game& game, Findings& findings);

} // namespace tilestride
