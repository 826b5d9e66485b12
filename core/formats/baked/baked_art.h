#pragma once

#include "core/formats/map_format.h"

namespace tilestride {

struct BakedSprite {
    SpriteId id;
    QPoint shift;  ///< As shiftOfPose() gives it. A game then needs no such rule.
    Lattice cells; ///< Of the layer that it is drawn on.
};

/// The `sprites` of a baked level, as JSON. Generated art, or with an atlas all art, is packed into an image that is
/// added to the files.
[[nodiscard]] Result<QStringList> bakeSprites(Writing& writing, const std::vector<BakedSprite>& sprites);

} // namespace tilestride
