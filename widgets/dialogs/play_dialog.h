#pragma once

#include "widgets/editor/checker.h"

namespace tilestride {

struct PlayChoice {
    std::optional<Cell> from; ///< Without one, the level's start.
    Items items;
};

/// Asks where in the current level the hero starts, and with which items. It offers those of `before`.
[[nodiscard]] std::optional<PlayChoice> askPlayWithItems(QWidget* parent, Editor& editor, Checker& checker,
                                                         const PlayChoice& before);

} // namespace tilestride
