#pragma once

#include "core/formats/ldtk/slots.h"
#include "core/formats/ldtk/tileset_book.h"
#include "core/resolve/look_resolver.h"

namespace tilestride::ldtk {

/// Turns what the layers of a slot draw into the stacks of a Tiles layer.
class TileStacker {
public:
    TileStacker(Job& job, TilesetBook& tilesets) : m_job(job), m_tilesets(tilesets) {}

    /// For a slot that has no tileset yet: a sheet that has all of its art as it is drawn, or else an image that is
    /// drawn for it.
    [[nodiscard]] const Tileset* tilesetFor(const Slot& slot);
    /// "gridTiles", for an instance with so many columns and rows.
    [[nodiscard]] Json::List tilesOf(const Slot& slot, const std::vector<LayerUse>& uses, const Tileset* tileset,
                                     QSize cells);

private:
    /// One sprite or swatch on a layer.
    struct Stroke {
        Cell cell;
        QPoint shift;
        SpriteId sprite;
        QRgb swatch = 0;
        unsigned flips = 0;
        double opacity = 1;
        QSize box; ///< Of the cells that the sprite is drawn for.
    };
    struct Piece {
        QPoint way; ///< In cells.
        int tile = 0;
        unsigned flips = 0;
    };

    void forEachStroke(const LayerUse& use, const std::function<void(const Stroke&)>& visit);
    [[nodiscard]] std::vector<Piece> piecesOf(const Stroke& stroke, const Slot& slot, const Tileset* tileset);
    [[nodiscard]] std::vector<Piece> drawnPiecesOf(const Stroke& stroke, const Tileset& tileset);

    Job& m_job;
    TilesetBook& m_tilesets;
    QSet<int> m_drawn;
    qint64 m_count = 0;
};

} // namespace tilestride::ldtk
