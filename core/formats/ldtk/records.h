#pragma once

#include "core/formats/ldtk/definitions.h"
#include "core/model/project.h"

namespace tilestride::ldtk {

/// In a rule's pattern.
inline constexpr int anyValue = 1'000'001;
inline constexpr int firstGroupEntry = 1000;
/// The property that has a tile's "customData".
inline constexpr auto tileDataProperty = "data";

/// What the values of an IntGrid's group are tagged with.
[[nodiscard]] QString tagOfGroup(const Json& layer, int group);
[[nodiscard]] QString nameOfTile(const Tileset& tileset, int tile);
/// Where the nth of a stamp's tiles lies, in cells from where its rule fires.
[[nodiscard]] QPointF placeInStamp(const Tileset& tileset, const Json& tiles, int part, QPointF pivot,
                                   const Json& layer);
/// For each tile of a tileset, '1' if it hides what is under it.
[[nodiscard]] QString opaqueTilesOf(const Tileset& tileset);

/// Makes a project's sheets, sprites, legends and rules from the definitions, each when it is first asked for.
class RecordMaker {
public:
    enum class Purpose { Editing, Arithmetic /**< All sprites fill their cells. */ };

    explicit RecordMaker(const Definitions& definitions, Purpose purpose = Purpose::Editing);

    LegendId legendOfValues(const Json& layer);
    /// The tileset may be null.
    LegendId legendOfTiles(const Tileset* tileset);
    /// These add a tile that the legend lacks, and give nothing if it is full.
    [[nodiscard]] std::optional<TileId> tileOfValue(LegendId legend, int value);
    [[nodiscard]] std::optional<TileId> tileOfNumber(const Tileset& tileset, int tile);
    RuleSetId rulesOf(const Json& layer, const Tileset* tileset);
    /// For a "tileRect". Null if its tileset has no image.
    SpriteId spriteOfRect(const Json& rect, const QString& name);
    SpriteId spriteOfImage(const QString& image, const QRect& rect);
    SheetId sheetOfImage(const QString& image);

    [[nodiscard]] static int tileNumberOf(SpriteId sprite);

    Project project;

private:
    SheetId sheetOf(const Tileset& tileset);
    SpriteId spriteOf(const Tileset& tileset, int tile);
    [[nodiscard]] PatternRule ruleOf(const Json& rule, const Json& layer, const Tileset* tileset);
    [[nodiscard]] RuleChoice choiceOf(const Json& tiles, const Json& rule, const Json& layer, const Tileset& tileset);

    const Definitions& m_definitions;
    Purpose m_purpose;
    QSet<int> m_unscaled; ///< The tilesets whose tiles are not as large as the cells of some layer.
    QHash<int, QString> m_opaqueTiles;
};

[[nodiscard]] LegendId legendIdOfValues(int layer);
[[nodiscard]] LegendId legendIdOfTiles(int tileset);

} // namespace tilestride::ldtk
