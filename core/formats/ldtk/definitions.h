#pragma once

#include "core/formats/ldtk/json.h"
#include "core/model/cell_content.h"
#include "core/model/sprite.h"
#include <QHash>
#include <QVersionNumber>

namespace tilestride::ldtk {

struct Tileset {
    int uid = 0;
    QString name;
    QString image; ///< Empty for LDtk's own icons.
    QSize pixels{0, 0};
    SheetGrid grid;
    Json record;         ///< Null for one that the file does not have yet.
    QString opaqueTiles; ///< Of one that is being drawn.

    /// A part of a tile counts as one.
    [[nodiscard]] QSize cells() const;
    [[nodiscard]] Cell cellOf(int tile) const { return {tile % cells().width(), tile / cells().width()}; }
    /// The bounds of a list of tiles.
    [[nodiscard]] QRect cellsOf(const Json& tiles) const;
    [[nodiscard]] QPoint cornerOf(int tile) const;
    /// The tile that begins at a pixel.
    [[nodiscard]] std::optional<int> tileAt(QPoint corner) const;
};

/// What a project's `defs` hold, by uid. What is not there is null.
class Definitions {
public:
    Definitions(const Json& root, const QString& folder);

    [[nodiscard]] const Json::List& layers() const { return m_defs["layers"].items(); }
    [[nodiscard]] const Json& layer(const Json& uid) const { return m_defs["layers"].itemWith("uid", uid); }
    [[nodiscard]] Json entity(const Json& uid) const { return m_entities.value(uid.whole(-1)); }
    [[nodiscard]] Json anEnum(const Json& uid) const { return m_enums.value(uid.whole(-1)); }
    /// That of a field definition.
    [[nodiscard]] Json enumOf(const Json& field) const;
    [[nodiscard]] const Tileset* tileset(const Json& uid) const;
    /// The layer's, unless the instance has its own.
    [[nodiscard]] const Tileset* tilesetOf(const Json& layer, const Json& instance = {}) const;
    /// The IntGrid that a layer's rules read.
    [[nodiscard]] const Json& sourceOf(const Json& layer) const;
    [[nodiscard]] bool hasRules(const Json& layer) const;
    [[nodiscard]] const Json& operator[](std::string_view list) const { return m_defs[list]; }
    [[nodiscard]] bool isOlderThan(const QVersionNumber& version) const { return m_version < version; }

    const QString folder;

private:
    Json m_defs;
    QVersionNumber m_version;
    QHash<int, Json> m_entities;
    QHash<int, Json> m_enums;
    QHash<int, Tileset> m_tilesets;
};

[[nodiscard]] QSize pixelsOf(const Json& levelOrTileset);
/// The columns and rows of a layer instance, which may be null.
[[nodiscard]] QSize cellsOf(const Json& level, const Json& instance, int gridSize);
/// Lists of tile numbers, however the rule's version spells them.
[[nodiscard]] Json choicesOfRule(const Json& rule);
/// Between our flips and LDtk's "f".
[[nodiscard]] constexpr int flipBitsOf(unsigned flips)
{
    return (flips & FlipHorizontal ? 1 : 0) | (flips & FlipVertical ? 2 : 0);
}

[[nodiscard]] constexpr unsigned flipsOf(bool across, bool down)
{
    return (across ? FlipHorizontal : 0U) | (down ? FlipVertical : 0U);
}

/// "#RRGGBB".
[[nodiscard]] QString colorSpelling(QRgb color);
[[nodiscard]] QRgb colorIn(const Json& textOrNumber);
/// As LDtk stores fractions.
[[nodiscard]] double withThreeDecimals(double number);
/// A file that the project names. It need not exist.
[[nodiscard]] QString fileNamedBy(const Json& relativePath, const QString& folder);

} // namespace tilestride::ldtk
