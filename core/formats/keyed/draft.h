#pragma once

#include "core/formats/legend/legend_file.h"

namespace tilestride {

/// A level that is being read.
class Draft {
public:
    /// A door that leads to another file.
    struct Link {
        TileId tile;
        QString path;
    };

    /// A map that the file only lists, and which is read as a level of its own.
    struct Member {
        QString path;
        std::function<void(Level& level)> adopt;
    };

    /// Starts over with the tiles and settings of a built-in legend or a legend file.
    [[nodiscard]] Status useLegend(const QString& legend);
    /// For a file of many levels: puts the level aside, and starts another with the same tiles and settings.
    void nextLevel();
    /// Gives the size to every layer. Fails past the limits, or if an earlier file had another size.
    [[nodiscard]] Status setSize(QSize size, const QString& file);
    /// Adds plain layers until there is one at this position.
    TileLayer& layer(int position);

    Blueprint plan;
    SheetOverride art;
    int fileCount = 1; ///< Of the files that are its layers.
    bool hasLegend = false;
    int legendLayers = 0;        ///< Further layers have tiles made from their keys.
    bool legendIsBeside = false; ///< The legend was found beside the map, which therefore has the last word.
    std::vector<Link> links;
    std::vector<Member> members; ///< With any, the draft has no level of its own.
    std::vector<Level> earlierLevels;
    bool isWhole = false; ///< The plan's project has all levels, and is ready as it is.

private:
    std::vector<LegendId> m_legendsOfLayers; ///< Those that earlier levels have made.
};

/// Turns one file's keys into the cells of one layer, making the tiles that its legend lacks.
class CellSink {
public:
    CellSink(Draft& draft, int layer, KeyKind kind, QString file);

    [[nodiscard]] Legend& legend() { return m_legend; }
    /// The tile with a key, made if need be. It is one that the file defines, so it is not unknown.
    TileId define(Key key);

    [[nodiscard]] bool knows(Key key) const { return m_tiles.contains(key); }
    [[nodiscard]] CellContent place(Key key)
    {
        if (key != m_lastKey)
            m_last = CellContent(tileFor(m_lastKey.emplace(key)));
        return m_last;
    }

    /// Whether the file has had more different keys than a legend holds, so that reading on is of no use.
    [[nodiscard]] bool isFull() const { return m_tooMany; }
    void writeRow(int y, std::span<const CellContent> cells)
    {
        reportProgress(y, m_cells.size().height());
        m_cells.writeRow(y, cells);
    }
    /// Hands the layer to the draft, with a warning for each unknown key.
    [[nodiscard]] Status finish();

private:
    TileId tileFor(Key key);
    TileId add(Key key, bool unknown);

    Draft& m_draft;
    int m_layer;
    KeyKind m_kind;
    QString m_file;
    Legend m_legend;
    Grid m_cells;
    QHash<Key, TileId> m_tiles;
    std::optional<Key> m_lastKey;
    CellContent m_last;
    bool m_tooMany = false;
};

} // namespace tilestride
