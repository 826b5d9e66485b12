#pragma once

#include "core/base/problem.h"
#include "core/files/files.h"
#include "core/model/replay.h"

namespace tilestride {

[[nodiscard]] QByteArray replayText(const Replay& replay);
[[nodiscard]] Result<Replay> parseReplay(const FileContent& file);
[[nodiscard]] Result<Replay> readReplay(const QString& path);

} // namespace tilestride
