#pragma once

#include "core/base/problem.h"

namespace tilestride {

/// Whether a reader's warning says that it did not understand a part of its input. A verdict must not look clean then.
[[nodiscard]] inline bool isAboutUnreadPart(const Problem& warning)
{
    return QStringList{"tileset-missing", "template-missing", "marker-ignored", "tile-missing",
                       "cells-outside",   "bad-directive",    "more-puzzles"}
        .contains(warning.code);
}

} // namespace tilestride
