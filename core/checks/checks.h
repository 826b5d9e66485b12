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

/// For the rules.
void addFinding(Findings& findings, Severity severity, const QString& code, LevelId level, std::optional<Cell> cell,
                const QString& message);
/// For a question that a search left open. `sought` completes "the search for".
void addUndecided(Findings& findings, LevelId level, std::optional<Cell> cell, const QString& sought);

void checkKeys(const Survey& survey, Findings& findings);
void checkSheets(const Survey& survey, Findings& findings);
void checkShapes(const Survey& survey, Findings& findings);
void checkArrivals(const Survey& survey, Findings& findings);
void checkVerdicts(const Survey& survey, Findings& findings);
void checkReach(const Survey& survey, Findings& findings);
void checkTiming(const Survey& survey, Findings& findings);
void checkPlaces(const Survey& survey, Findings& findings);
void checkLevelChain(const Survey& survey, Findings& findings);
void checkWaysBack(const Survey& survey, Findings& findings);

void checkSetUp(const Survey& survey, Findings& findings);
void checkCopies(const Survey& survey, Findings& findings);
void checkRuleSources(const Survey& survey, Findings& findings);

} // namespace tilestride
