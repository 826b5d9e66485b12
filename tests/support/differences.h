#pragma once

#include "core/review/differences.h"

namespace tilestride {

[[nodiscard]] QStringList sentencesOf(const Differences& differences);
[[nodiscard]] std::vector<Part> partsOf(const Differences& differences);
/// Between two states of one project.
[[nodiscard]] Differences differencesOf(const Project& before, const Project& after);

} // namespace tilestride
