#pragma once

#include "core/resolve/pattern_matcher.h"

namespace tilestride {

/// A sprite that a rule has put out.
struct RuleSprite {
    SpriteId sprite;
    RuleId rule;
    int order = 0; ///< Its rule's place among those that run.
    Cell cell;     ///< Where the rule fired.
    Cell home;     ///< The cell that this part of a stamp lies on. It may be outside.
    QPoint shift;  ///< In pixels, from where a tile on `cell` would have the sprite.
    unsigned flips = 0;
    double opacity = 1;

    bool operator==(const RuleSprite&) const = default;
};

[[nodiscard]] bool groupRuns(const RuleSet& set, const RuleGroup& group, const Level& level, const RuleLayer& layer);

/// The rules of one layer, ready to run. It does not change, and serves every snapshot that it suits.
class RuleEngine {
public:
    RuleEngine(const LevelView& view, const RuleLayer& layer);
    RuleEngine(const RuleEngine&) = delete;
    RuleEngine& operator=(const RuleEngine&) = delete;

    /// Whether no more than cells and bounds differ from what it was made for.
    [[nodiscard]] bool suits(const LevelView& view, const RuleLayer& layer) const;
    /// The cells that it fires on.
    [[nodiscard]] Lattice lattice(const LevelView& view) const;
    /// Whether those, and the cells of all that it reads, are the level's own.
    [[nodiscard]] bool usesLevelCells() const { return m_usesLevelCells; }
    /// How far its patterns look, in axial steps.
    [[nodiscard]] int sight() const { return m_sight; }
    /// Every pixel that it may draw, from the top left of the box of the cell where it fires.
    [[nodiscard]] QRect extent() const { return m_extent; }
    /// What fires in an area, in drawing order.
    [[nodiscard]] std::vector<RuleSprite> spritesIn(const LevelView& view, const BeyondEdges& beyond,
                                                    const QRect& area) const;

private:
    /// A rule as it is, or one of its mirror images.
    struct Image {
        unsigned mirror = 0;
        PatternMatcher::Tests tests;
        std::vector<std::vector<RuleSprite>> choices; ///< As on the cell (0, 0), with homes in axial steps.
        std::vector<bool> covers;
    };
    struct Runner {
        const PatternRule* rule;
        std::vector<Image> images;
    };
    class Pass;

    [[nodiscard]] Image imageOf(const PatternRule& rule, unsigned mirror, const Lattice& lattice);

    RuleLayer m_layer;
    RuleSet m_set;
    Table<Sprite> m_sprites;
    std::vector<const PatternRule*> m_running;
    PatternMatcher m_matcher;
    int m_source;
    int m_blocker;
    Lattice m_lattice;
    bool m_usesLevelCells;
    int m_sight = 0;
    QRect m_extent;
    std::vector<Runner> m_runners;
    std::vector<std::vector<int>> m_runnersByKind; ///< Those that a cell of the source does not rule out by itself.
};

} // namespace tilestride
