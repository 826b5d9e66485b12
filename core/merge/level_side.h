#pragma once

#include "core/merge/record_tree.h"
#include "core/model/displacement.h"
#include "core/model/grid.h"

namespace tilestride {

/// Gives each word of a level's rows a number, so that the rows can be held as a Grid without their legend.
class CellWords {
public:
    [[nodiscard]] CellContent contentOf(QStringView word);
    /// It lasts until the next call of contentOf().
    [[nodiscard]] QStringView wordOf(CellContent content) const { return m_words.at(content.tile().value); }

private:
    QStringList m_words{"."};
    QHash<QString, quint64> m_numbers{{".", 0}};
};

/// Where one version of a level file has its cells, doors, objects and start.
struct LevelSide {
    QSize size;
    QSize tileSize;
    std::optional<Displacement> recorded; ///< None if the file says nothing of resizes.
    Displacement moves;                   ///< The same, with none as no move.
    Tiling tiling;

    /// Null for a tree that is not a level's, or whose head is damaged.
    [[nodiscard]] static std::optional<LevelSide> of(const RecordNode& root);

    [[nodiscard]] Lattice lattice() const { return {tiling, tileSize, size}; }
    /// Its cells, counted like Displacement::corner.
    [[nodiscard]] QRect frame() const { return {moves.corner, size}; }
    /// Where another version has one of this one's cells.
    [[nodiscard]] Cell cellIn(const LevelSide& other, Cell cell) const
    {
        return other.moves.currentCell(moves.lastingCell(cell));
    }
};

/// The tile layers' cells, by their records' keys.
using LayerCells = QHash<QString, Grid>;

/// Nothing, if a row is damaged.
[[nodiscard]] std::optional<LayerCells> cellsOfLayers(const RecordNode& root, QSize size, CellWords& words);
/// All that a file says of where things are, for telling whether a side has changed any of it.
[[nodiscard]] QMap<QString, QJsonValue> placesIn(const RecordNode& root);

[[nodiscard]] QPoint pointIn(const QJsonValue& pair);
[[nodiscard]] QRect areaOfDoor(const RecordNode& door);
[[nodiscard]] Cell cellOfObject(const RecordNode& object, const Lattice& lattice);

} // namespace tilestride
