#pragma once

#include "core/formats/baked/baked_art.h"
#include "core/formats/json/json_text.h"
#include "core/play/game.h"

namespace tilestride {

/// All that the runtime library draws of a level.
struct RuntimeScene {
    struct Picture {
        QRect area;
        bool loops = true;
        std::vector<std::pair<int, int>> pages; ///< The art's number of each, and its duration.
    };

    Record record;
    std::vector<Picture> pictures;

    /// Once the art is packed.
    [[nodiscard]] QString json(const BakedArt& art) const;
};

/// Its pixels are added to the art. `switched` is what switchedItems() gives.
[[nodiscard]] Result<RuntimeScene> runtimeSceneOf(const Game& game, int level, const std::vector<bool>& switched,
                                                  BakedArt& art);

} // namespace tilestride
