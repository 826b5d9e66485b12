#pragma once

#include "core/base/problem.h"
#include "core/model/replay.h"

namespace tilestride {

[[nodiscard]] QByteArray replayText(const Replay& replay);
[[nodiscard]] Result<Replay> readReplay(const QString& path);

} // namespace tilestride
