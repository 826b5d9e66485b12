#pragma once

#include "core/model/keys.h"
#include "core/runtime/tiling.h"

namespace tilestride {

/// What the window calls the model's choices, in the order of their enumerations.
[[nodiscard]] QStringList movementWords();
[[nodiscard]] QStringList passageWords();
[[nodiscard]] QStringList roleWords();
[[nodiscard]] QStringList poseWords();
[[nodiscard]] QStringList layoutWords(const Tiling& tiling);
[[nodiscard]] QStringList shapeWords();
/// "colour #ff0000 (red), symbol g"
[[nodiscard]] QString keysInWords(const Keys& keys);

} // namespace tilestride
