#pragma once

#include "core/checks/survey.h"

namespace tilestride {

/// The order in which the world opens, in the editor's terms.
struct ProgressionReport {
    struct Part {
        Items needs;               ///< Empty for the part that is open at first.
        std::optional<Place> lock; ///< The first that he passes with them.
        bool spends = false;
        QStringList found; ///< The items that he finds there.
        QHash<LevelId, QRegion> cells;
        bool isInstead = false; ///< He can pay for it only if he has not paid for an earlier one.

        bool operator==(const Part&) const = default;
    };

    std::vector<Part> parts;
    bool complete = true;    ///< Nothing else can be reached.
    bool canFinish = false;  ///< Otherwise nothing is said about what is needed.
    QStringList neverNeeded; ///< Items of the world without which he can still finish.
    QStringList undecided;   ///< Those for which the search ran out of budget.

    bool operator==(const ProgressionReport&) const = default;
};

[[nodiscard]] ProgressionReport reportProgression(const Survey& survey);

} // namespace tilestride
