#pragma once

#include "core/render/figure.h"
#include "core/render/panes.h"
#include "core/render/pieces.h"
#include "core/render/render_options.h"
#include "core/resolve/look_resolver.h"

namespace tilestride {

/// The picture of a rectangle of panes.
struct Block {
    enum StandIn { No, Coarse, Earlier };

    QImage image;                  ///< Null if nothing is drawn there. It has an alpha channel only if it needs one.
    QHash<SpriteId, int> animated; ///< The frame at which each animated sprite in it was drawn.
    QRect stale;                   ///< The panes whose picture is out of date.
    StandIn standIn = No;
};

struct BlockRequest {
    QRect panes;
    QMargins reach; ///< How far outside `panes` a cell may lie and still draw into them.
    int stride = 1; ///< Far out, one pane in so many along each axis stands for the others.
    qint64 timeMs = 0;
    QPoint anchor;               ///< As in Panes.
    std::vector<Figure> figures; ///< In the order of their depths.
};

[[nodiscard]] Block paintBlock(const LookResolver& looks, const RenderOptions& options, Pieces& pieces,
                               const BlockRequest& request);

} // namespace tilestride
