#pragma once

#include "core/model/ids.h"
#include "core/model/keys.h"

#include <QSet>

namespace tilestride {

struct RenderOptions {
    bool keyColors = false; ///< Draw each tile as its key colour instead of its art.
    bool transitions = true;
    bool withoutMobs = false;     ///< Leave out the tiles that play draws as moving characters.
    std::optional<KeyKind> label; ///< The key to write on swatches.
    QSet<LayerId> hidden;         ///< Besides the layers that are not visible.
    LayerId focus;                ///< If set, the other layers are dimmed.

    bool operator==(const RenderOptions&) const = default;
};

} // namespace tilestride
