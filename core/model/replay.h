#pragma once

#include "core/base/geometry.h"

#include "core/model/mechanics.h"

#include <QString>

#include "core/model/ids.h"
#include <map>
#include <vector>

namespace tilestride {

struct RunEnd {
    QString level;
    Cell cell;
    bool finished = false;

    bool operator==(const RunEnd&) const = default;
};

/// The hero's entry into a cell.
struct Waypoint {
    qint64 tick = 0;
    QString level;
    Cell cell;
    bool dies = false;

    bool operator==(const Waypoint&) const = default;
};
using Waypoints = std::vector<Waypoint>;

/// A run: where it starts and what was pressed. Playing it takes nothing else, so it also runs on a level that has
/// changed.
struct Replay {
    static constexpr qint64 mostTicks = qint64{24} * 60 * 60 * 60; ///< A day.

    QString level;
    Cell cell;
    bool mobs = false;
    std::vector<quint8> inputs; ///< One a tick. The bits are those of `inputLetters`, from the lowest.
    Items items;                ///< What the hero starts with.
    std::optional<RunEnd> end;  ///< How it ended when it was recorded.
    Waypoints path;             ///< Where it went then. It is only ever compared and counted.
    /// Displacement::corner of the levels that it went through, as it was then.
    std::map<LevelId, Cell> corners;

    bool operator==(const Replay&) const = default;
};

/// Left, right, up, down, jump, no-clip and dash.
inline constexpr QStringView inputLetters = u"LRUDJNX";

} // namespace tilestride
