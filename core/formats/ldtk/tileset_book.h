#pragma once

#include "core/art/sheet_images.h"
#include "core/formats/ldtk/job.h"
#include <deque>

namespace tilestride::ldtk {

/// The tilesets that are written: the file's own, sheets that become tilesets, and images that are drawn for the
/// purpose.
class TilesetBook {
public:
    explicit TilesetBook(Job& job);

    [[nodiscard]] const Tileset* find(const Json& uid) const;
    /// The tile that a sprite's first frame is, whatever size it is drawn at.
    [[nodiscard]] std::optional<int> tileOf(SpriteId id, const Tileset& tileset) const;
    /// Whether LDtk draws that tile as the sprite is drawn, on cells of this size.
    [[nodiscard]] bool isDrawnAsItIs(SpriteId id, int grid) const;
    /// One of the file's own that has all of these.
    [[nodiscard]] const Tileset* ownTilesetWith(const std::vector<SpriteId>& sprites, int grid) const;
    /// The same, or else their sheet if it can be a tileset.
    const Tileset* tilesetWith(const std::vector<SpriteId>& sprites, int grid);

    /// An empty image beside the project, for tileWithPicture() to fill.
    const Tileset* addDrawnTileset(const QString& name, int grid);
    int tileWithPicture(const Tileset& drawn, const QImage& picture);
    /// One that is drawn of the art of rules. Null unless each piece of that fills the cell where its rule fires.
    const Tileset* addTilesetOfRules(const RuleSet& set, const QString& name, int grid);
    /// The tile that draws a part of a rule just so.
    [[nodiscard]] std::optional<int> tileOfPart(const RulePart& part, const Tileset& tileset, int grid) const;
    /// A "tileRect" for an entity. Null if the sprite has no picture.
    Json rectOf(SpriteId id);

    /// Notes a legend of a tileset's tiles, whose tags and data are written to it.
    void addLegend(const Tileset& tileset, LegendId legend);
    /// By tileset and tile number.
    [[nodiscard]] const std::map<int, std::map<int, Tile>>& tiles() const { return m_tiles; }
    /// "tilesets". The drawn images go to the job. `enums` are those that are written.
    [[nodiscard]] Json::List records(const Json::List& enums);

    SheetImages images;

private:
    struct Drawn {
        std::vector<std::pair<QPoint, QImage>> pictures;
        QHash<QByteArray, int> tiles;                           ///< By their pixels.
        QHash<std::pair<SpriteId, unsigned>, int> partsOfRules; ///< By sprite and flips.
        QString averageColors;
    };

    [[nodiscard]] bool isOn(const Frame& frame, const Tileset& tileset) const;
    [[nodiscard]] bool hasAll(const Tileset& tileset, const std::vector<SpriteId>& sprites, int grid) const;
    [[nodiscard]] std::optional<Tileset> tilesetOfSheet(const Sprite& sprite, int grid);
    Tileset& add(Tileset tileset);
    void draw(const Tileset& tileset, QPoint corner, const QImage& picture);
    void describeTiles(Json& record, const Tileset& tileset, const Json::List& enums);

    Job& m_job;
    std::deque<Tileset> m_all;
    Identifiers m_names;
    std::map<int, Drawn> m_drawn;
    const Tileset* m_ofEntities = nullptr;
    QHash<SpriteId, Json> m_rects;
    std::map<int, std::map<int, Tile>> m_tiles;
    QSet<std::pair<int, LegendId>> m_legends;
};

} // namespace tilestride::ldtk
