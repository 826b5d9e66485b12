#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Two versions in which the same thing has the same id.
struct Comparison {
    Project before;
    Project after;
    QString folderBefore; ///< What the paths of each count from.
    QString folderAfter;
    /// They are states of one project in one place. Otherwise only what can be told in words counts as a difference.
    bool isExact = true;
};

/// For any two projects or maps, each with the file that it was read from. Where the two have no ids in common, levels,
/// layers, tiles and sprites are paired by their names and keys, and objects and doors by what and where they are.
/// `after` stays as it is.
[[nodiscard]] Comparison comparisonOf(Project before, const QString& fileBefore, const Project& after,
                                      const QString& fileAfter);

} // namespace tilestride
