#pragma once

#include "core/play/run.h"

#include <QKeyEvent>

namespace tilestride {

/// The key as play counts it: a letter goes by where it lies, as on a QWERTY keyboard.
[[nodiscard]] int playKeyOf(const QKeyEvent& event);
/// The button that such a key is in play, or 0.
[[nodiscard]] Input buttonOfKey(int key);
/// Which keys do what, for the hero's movement and abilities.
[[nodiscard]] QString keysHint(const Run& run);

} // namespace tilestride
