#pragma once

#include "core/edits/clip.h"

namespace tilestride {

/// Offers the clip to every running editor.
void putOnClipboard(const Clip& clip);
/// Empty if the clipboard holds no cells.
[[nodiscard]] Clip clipOnClipboard();

} // namespace tilestride
