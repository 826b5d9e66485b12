#pragma once

#include "core/base/geometry.h"

#include <QString>

#include <optional>
#include <vector>

namespace tilestride {

/// Something that both sides changed in different ways.
struct Conflict {
    QString what;
    QString outcome; ///< What the merged text has there, in git's words: "ours is kept".
    std::optional<Cell> cell;
    QString ours; ///< The two values, where they can be shown.
    QString theirs;
    QString level;                ///< Its name, in a merge of whole projects.
    bool takesWholeLevel = false; ///< Nothing of the other side's level is kept.
    bool leavesNoChoice = false;  ///< The outcome is the same whichever side wins.
};

using Conflicts = std::vector<Conflict>;

/// What becomes of a record that we have deleted and they have changed.
enum class OurDeletions { Yield, Win };

} // namespace tilestride
