#pragma once

#include "core/base/geometry.h"
#include "core/base/table.h"
#include "core/model/legend.h"
#include <QPointF>
#include <QStringList>

namespace tilestride {

/// What one cell of a pattern asks for.
struct PatternTest {
    QPoint at;                 ///< From the pattern's middle, in axial coordinates.
    QString layer;             ///< Empty for the set's source.
    std::vector<TileId> tiles; ///< Any of these. They may be of several legends, and need not exist.
    QString tag;               ///< Or any tile with this tag.
    bool anything = false;     ///< Or any tile at all.
    bool negated = false;      ///< It wants whatever it would otherwise refuse.

    /// Whether the tile is one that it names, be that to want it or to refuse it.
    [[nodiscard]] bool asksFor(const Tile& tile) const;
    bool operator==(const PatternTest&) const = default;
};

/// One sprite of what a rule draws.
struct RulePart {
    SpriteId sprite;
    QPointF at; ///< In cells, from the one where the rule fires.
    unsigned flips = 0;
    bool covers = false; ///< It hides its cell. Drawn in full and unshifted, it stops the later rules there.

    bool operator==(const RulePart&) const = default;
};

/// One sprite, or a stamp of several.
using RuleChoice = std::vector<RulePart>;

/// Lets a rule fire only in patches.
struct RuleNoise {
    int seed = 0;
    double scale = 0.2; ///< The larger it is, the smaller the patches.
    int octaves = 2;

    bool operator==(const RuleNoise&) const = default;
};

/// What a pattern sees where no level lies.
enum class RuleOutside { Nearest, Fails, Empty, Tile };
inline constexpr std::array ruleOutsideNames{"nearest", "fails", "empty", "tile"};

/// Which lines of an every-nth are shifted by a cell in turn.
enum class RuleStagger { None, Rows, Columns };
inline constexpr std::array ruleStaggerNames{"none", "rows", "columns"};

/// Draws sprites wherever a pattern matches.
struct PatternRule {
    RuleId id;
    RuleGroupId group;
    QString name;
    bool enabled = true;
    std::vector<PatternTest> pattern;
    RuleOutside outside = RuleOutside::Nearest;
    TileId outsideTile;
    unsigned mirrors = 0; ///< FlipHorizontal, FlipVertical or both: it also fires mirrored so, and draws mirrored.
    double chance = 100;  ///< A percentage.
    std::optional<RuleNoise> noise;
    QSize every{1, 1}; ///< It fires only in every so many columns and rows,
    Cell firstCell;    ///< counted from this one.
    RuleStagger stagger = RuleStagger::None;
    std::vector<RuleChoice> choices; ///< One of them is drawn, at random.
    QPoint offset;                   ///< In pixels, as the two after it are.
    QPoint leastJitter;
    QPoint mostJitter;
    double opacity = 1;
    bool stops = true; ///< Where it has fired, later rules do not, and nor do its other mirror images.
    int salt = 0;      ///< Makes its random numbers differ from those of the other rules.

    bool operator==(const PatternRule&) const = default;
};

struct RuleGroup {
    RuleGroupId id;
    QString name;
    bool enabled = true;
    bool isOptional = false; ///< It runs only in the levels that turn it on.
    QStringList biomes;      ///< In a level that has the set's property, it runs if that is any of these,
    bool needsAll = false;   ///< or with this, if it lists them all.

    bool operator==(const RuleGroup&) const = default;
};

/// Rules that the rule layers of several levels may share. They name the layers that they read. Groups run in order,
/// and within a group its rules do. An earlier rule is drawn over a later one.
struct RuleSet {
    RuleSetId id;
    QString source;    ///< The layer whose cells the rules fire on.
    QString blockedBy; ///< No rule fires where this layer has a tile.
    QString biomeProperty;
    bool seesNeighbours = true;
    bool mirrorsRollAlike = false; ///< As in LDtk before 1.3.4.
    bool firstMirrorOnly = false;  ///< As in LDtk before 1.3.
    Table<RuleGroup> groups;
    Table<PatternRule> rules; ///< The group of each exists.

    bool operator==(const RuleSet&) const = default;
};

/// In the order in which they run.
[[nodiscard]] std::vector<const PatternRule*> rulesInOrder(const RuleSet& set);
/// The names of the layers that it reads, each once. The source is the first.
[[nodiscard]] QStringList layersReadBy(const RuleSet& set);
/// Its name, or else its number in its group.
[[nodiscard]] QString titleOfRule(const RuleSet& set, const PatternRule& rule);

/// These offer each rule to `change`, and copy only those that it alters.
void changeRules(RuleSet& set, const std::function<void(PatternRule&)>& change);
void changeRuleTiles(RuleSet& set, const std::function<TileId(TileId)>& other);
void changeLayerNames(RuleSet& set, const std::function<QString(const QString&)>& other);

template <typename RuleRecord, typename Visit>
void forEachSpriteOfRule(RuleRecord& rule, const Visit& visit)
{
    for (auto& choice : rule.choices)
        for (auto& part : choice)
            visit(part.sprite);
}

} // namespace tilestride
