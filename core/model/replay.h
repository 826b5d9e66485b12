#pragma once

#include "core/base/geometry.h"

#include <QString>

#include <vector>

namespace tilestride {

/// A run: where it starts and what was pressed. It holds no positions, so it also runs on a level that has changed.
struct Replay {
    static constexpr qint64 mostTicks = qint64{24} * 60 * 60 * 60; ///< A day.

    QString level;
    Cell cell;
    bool mobs = false;
    std::vector<quint8> inputs; ///< One a tick. The bits are those of `inputLetters`, from the lowest.

    bool operator==(const Replay&) const = default;
};

/// Left, right, up, down, jump and no-clip.
inline constexpr QStringView inputLetters = u"LRUDJN";

} // namespace tilestride
