#pragma once

#include "core/formats/map_format.h"

namespace tilestride {

/// A level as a format with keys can hold it: placed doors and stacks have become tiles, and every tile has a key.
class Spelling {
public:
    Spelling(Project project, LevelId level, const MapFormat& format);

    /// The project to go on with: as it was given, but for the keys that were handed out.
    [[nodiscard]] const Project& kept() const { return m_kept; }
    /// What the spelled level refers to.
    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Level& level() const { return m_level; }
    /// That level has only tile layers. These go among them in its legend file.
    [[nodiscard]] const std::vector<LooseRuleLayer>& ruleLayers() const { return m_ruleLayers; }
    [[nodiscard]] const Problems& losses() const { return m_losses; }

    /// The key of a tile that stands for an empty cell of the first layer. The tile is made if there is none.
    Key blankKey();

private:
    void giveKeys(const TileLayer& layer);
    void turnDoorsIntoTiles();
    void flatten();
    /// Adds a tile that an export makes up, once for each `what`.
    TileId derive(LegendId legend, const QString& what, Tile tile);
    void giveDerivedKeys(LegendId legend, std::optional<Key> wanted = std::nullopt);

    const MapFormat& m_format;
    KeyKind m_kind;
    Project m_kept;
    Project m_project;
    Level m_level;
    std::vector<LooseRuleLayer> m_ruleLayers = looseRuleLayers(m_level.layers);
    QHash<std::pair<LegendId, QString>, TileId> m_derived;
    QHash<TileId, QString> m_derivedNames;
    std::optional<Key> m_blank;
    Problems m_losses;
};

/// The key of an empty cell in a row of keys.
inline constexpr Key noKey = std::numeric_limits<Key>::min();

/// Visits each row of a spelled layer as keys.
void forEachKeyRow(const Project& project, const TileLayer& layer, KeyKind kind,
                   const std::function<void(int y, std::span<const Key> keys)>& visit);

} // namespace tilestride
