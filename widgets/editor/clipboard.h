#pragma once

#include "core/edits/clip.h"

namespace tilestride {

/// Offers the clip to every running editor.
void putOnClipboard(const Clip& clip);
/// Empty if the clipboard holds no cells.
[[nodiscard]] Clip clipOnClipboard();
/// Changes the snapshot of a clip that this program has put there.
void amendClipboard(const std::function<void(Project&)>& change);

} // namespace tilestride
