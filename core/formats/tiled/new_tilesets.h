#pragma once

#include "core/formats/map_format.h"
#include "core/formats/tiled/pictures.h"
#include "core/formats/tiled/tilesets.h"

namespace tilestride::tiled {

/// The tilesets that are made for what a map's own tilesets cannot show.
class NewTilesets {
public:
    struct Slot {
        int tileset = 0;
        int id = 0;
    };

    explicit NewTilesets(Writing& writing) : m_writing(writing), m_tileSize(writing.level.lattice().boxSize()) {}

    /// The sprite's cell in a tileset of its own sheet, if it is drawn at `area` unscaled and that cell is still free.
    [[nodiscard]] std::optional<Slot> onItsSheet(const Sprite& sprite, const QRect& area);
    /// Makes sure of a tileset for a sheet, whether or not a tile is taken from it. False if it cannot be one.
    [[nodiscard]] bool offerSheet(const Sheet& sheet);
    /// A place in a generated image.
    [[nodiscard]] Slot generated(const Picture& picture);
    /// Appends them to `tilesets` from `firstGid` on, and their images to the files.
    [[nodiscard]] Status finish(Tilesets& tilesets, quint32 firstGid);
    /// After finish().
    [[nodiscard]] quint32 gidOf(Slot slot) const { return m_sets[slot.tileset].firstGid + slot.id; }

    SheetImages images;

private:
    struct Set {
        SheetId sheet; ///< Null for a generated one.
        QRect area;
        std::vector<QImage> pictures;
        std::map<int, QJsonArray> animations; ///< For each tile that is taken.
        quint32 firstGid = 0;
    };

    /// Whether Tiled and games read its file as we do.
    [[nodiscard]] bool isOneImage(const Sheet& sheet);
    int setFor(SheetId sheet, const QRect& area);
    [[nodiscard]] Result<Sheet> writeImage(const Set& set, QSize& size);

    Writing& m_writing;
    QSize m_tileSize;
    std::vector<Set> m_sets;
    QHash<SheetId, bool> m_isOneImage;
    int m_imageCount = 0;
};

} // namespace tilestride::tiled
