#pragma once

#include "core/resolve/beyond_edges.h"
#include "core/resolve/object_finder.h"
#include "core/resolve/rule_engine.h"
#include "core/resolve/transitions.h"

#include <QVarLengthArray>

namespace tilestride {

/// The sprites of one cell of one layer, in drawing order.
struct CellSprites {
    QVarLengthArray<SpriteId, 8> sprites;
    int own = 0; ///< How many of them are the tile's own looks. The rest are transitions, which are never flipped.
};

/// Whether the level's picks come from one generator, so that any edit may change every cell's picture.
[[nodiscard]] bool usesDotnetPicks(const Level& level);

/// It stands for an empty cell, and draws nothing.
[[nodiscard]] const Tile& noTile();

/// Turns tiles into sprites: looks, random picks, transitions and rules.
class LookResolver {
public:
    /// It takes over those rules and objects of an earlier one that have not changed.
    explicit LookResolver(LevelView view, const LookResolver* earlier = nullptr);

    [[nodiscard]] const LevelView& view() const { return m_view; }
    [[nodiscard]] const BeyondEdges& beyond() const { return m_beyond; }
    [[nodiscard]] const ObjectFinder& objects() const { return m_objects; }
    /// For a layer with a cell size of its own: the resolver of a level that is that layer alone. Otherwise null.
    [[nodiscard]] const LookResolver* withOwnCells(int layer) const;
    [[nodiscard]] bool hasTransitions(int layer, TileId tile) const;

    /// Whether a transition may draw on the layer's empty cells.
    [[nodiscard]] bool spillsOn(int layer) const;
    /// How far from a cell any transition looks, in axial steps.
    [[nodiscard]] int sightOfTransitions() const;
    /// Those of each rule layer.
    [[nodiscard]] const QHash<LayerId, std::shared_ptr<const RuleEngine>>& engines() const { return m_engines; }
    [[nodiscard]] const RuleEngine& engineOf(LayerId layer) const { return **m_engines.constFind(layer); }
    /// What the rules of a layer put out in some of their cells, in drawing order.
    [[nodiscard]] std::vector<RuleSprite> ruleSpritesIn(LayerId layer, const QRect& cells) const
    {
        return engineOf(layer).spritesIn(m_view, m_beyond, cells);
    }
    /// `tile` is the one in that cell, or for an empty cell noTile().
    [[nodiscard]] CellSprites spritesAt(int layer, Cell cell, const Tile& tile, bool withTransitions = true) const;

private:
    void pickForWholeLevel();
    void addOwnLooks(CellSprites& drawn, int layer, Cell cell, const Tile& tile) const;
    [[nodiscard]] std::size_t turnOf(int layer, Cell cell) const;

    LevelView m_view;
    BeyondEdges m_beyond;
    ObjectFinder m_objects;
    std::vector<LookResolver> m_ownCells;
    QHash<LayerId, std::shared_ptr<const RuleEngine>> m_engines;
    std::vector<std::vector<TransitionRule>> m_rules; ///< By layer.
    std::vector<SpriteId> m_picks;                    ///< In `dotnet` mode, all picks in the order they were made.
    std::vector<quint32> m_firstPick;                 ///< By turnOf().
};

} // namespace tilestride
