#pragma once

#include "core/merge/conflict.h"
#include "core/review/differences.h"

namespace tilestride {

enum class Whose { Ours, Theirs, Neither };

/// A merge with conflicts, as two whole outcomes. Each has all that did not conflict, and its own side of what did.
struct Clashes {
    Project ours;
    Project theirs;
    Differences places;                      ///< From ours to theirs.
    QHash<int, std::vector<Part>> followers; ///< What is taken along with a place, such as a prefab with its copies.
    QStringList remarks;                     ///< On conflicts that leave nothing to choose.
    QString ourName;                         ///< Of each side's branch, if it has one.
    QString theirName;
    bool isSavedOver = false; ///< Their side is in the files alone, and in no commit.

    [[nodiscard]] static Clashes of(const Project& ours, const Project& theirs, const Conflicts& conflicts,
                                    const QString& folder);

    [[nodiscard]] std::vector<Part> partsOf(int place) const;
    /// For each place, which side a project has there.
    [[nodiscard]] std::vector<Whose> sidesIn(const Project& project) const;
    /// A place's cells in a version of its level. What moved is in other cells for each side, and Neither gives both.
    [[nodiscard]] QRegion cellsIn(const Project& project, const Difference& place, Whose side = Whose::Neither) const;
};

} // namespace tilestride
