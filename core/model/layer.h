#pragma once

#include "core/model/grid.h"

#include "core/model/map_object.h"
#include <QMap>
#include <set>
#include <variant>

namespace tilestride {

struct TileLayer {
    LegendId legend;
    quint32 seed = 0; ///< Decides the random picks in `hash` mode.
    Grid cells;
    std::optional<QSize> cellSize; ///< In pixels, if that is not the level's. Only a level of squares has such layers.

    bool operator==(const TileLayer&) const = default;
};

struct ObjectLayer {
    Table<MapObject> objects;
    bool topDown = true;       ///< Sprites are drawn by the height of their positions rather than in the table's order.
    std::optional<QRgb> color; ///< Of the outlines of objects that have no type.

    bool operator==(const ObjectLayer&) const = default;
};

struct ImageLayer {
    SheetId sheet; ///< It may be null.
    bool repeatsAcross = false;
    bool repeatsDown = false;

    bool operator==(const ImageLayer&) const = default;
};

/// A level of an LDtk project keeps the tiles of the release in which it was last edited.
enum class RuleArithmetic {
    Current,
    MirrorsRollAlike, ///< As if its RuleSet had that set,
    FirstMirrorOnly,  ///< or both.
};
inline constexpr std::array ruleArithmeticNames{"current", "1.3", "1.2"};

/// Its sprites are worked out from other layers whenever they are drawn, and never stored. It has no part in play.
struct RuleLayer {
    RuleSetId rules;
    int seed = 0;
    std::set<RuleGroupId> groupsOn;    ///< The optional groups that run in this level.
    QMap<QString, QString> layerNames; ///< What this level calls the layers that the rules name, where that differs.
    std::optional<QSize> cellSize;     ///< In pixels, if that is not the source's. Cells go by column and row.
    RuleArithmetic arithmetic = RuleArithmetic::Current;

    [[nodiscard]] QString nameHere(const QString& name) const { return layerNames.value(name, name); }
    bool operator==(const RuleLayer&) const = default;
};

/// How a layer's colours mix with those below it, as in SVG.
enum class Blend {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};
inline constexpr std::array blendNames{"normal",     "add",        "multiply",    "screen",     "overlay",
                                       "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                       "soft-light", "difference", "exclusion"};

struct Layer;
/// Bottom first.
using Layers = std::vector<Layer>;

struct GroupLayer {
    Layers layers;

    bool operator==(const GroupLayer&) const;
};

struct Layer {
    LayerId id;
    QString name;
    bool visible = true;
    bool locked = false;
    bool aboveHero = false;
    double opacity = 1;
    QPoint offset; ///< In level pixels. It moves the drawing only.
    std::variant<TileLayer, GroupLayer, ObjectLayer, ImageLayer, RuleLayer> content;
    bool solid =
        false; ///< Every tile on it that has no passage of its own blocks, and so does every object without a role.
    std::optional<QRgb> tint; ///< Multiplies its colours.
    QPointF parallax{1, 1};   ///< How fast it moves with the camera, in play.
    Properties properties;
    QJsonObject foreign;
    Blend blend = Blend::Normal;
    bool byDepth = false; ///< From this layer up, what stands lower on the screen is drawn in front, the hero included.

    [[nodiscard]] const TileLayer* tiles() const { return std::get_if<TileLayer>(&content); }
    [[nodiscard]] TileLayer* tiles() { return std::get_if<TileLayer>(&content); }
    [[nodiscard]] const GroupLayer* group() const { return std::get_if<GroupLayer>(&content); }
    [[nodiscard]] GroupLayer* group() { return std::get_if<GroupLayer>(&content); }

    [[nodiscard]] const ObjectLayer* objects() const { return std::get_if<ObjectLayer>(&content); }
    [[nodiscard]] ObjectLayer* objects() { return std::get_if<ObjectLayer>(&content); }
    [[nodiscard]] const ImageLayer* image() const { return std::get_if<ImageLayer>(&content); }
    [[nodiscard]] ImageLayer* image() { return std::get_if<ImageLayer>(&content); }
    [[nodiscard]] const RuleLayer* rules() const { return std::get_if<RuleLayer>(&content); }
    [[nodiscard]] RuleLayer* rules() { return std::get_if<RuleLayer>(&content); }

    bool operator==(const Layer&) const = default;
};

/// In the order of Layer::content's alternatives.
inline constexpr std::array layerKindNames{"tiles", "group", "objects", "image", "rules"};

[[nodiscard]] inline Passage passageOn(const Layer& layer, const Tile& tile)
{
    if (tile.mechanics.block) // It stands on plain floor.
        return tile.passage == Passage::Open ? Passage::Open : Passage::Unset;
    if (tile.mechanics.crumbles > 0)
        return Passage::Platform;
    const bool blocksUnlessTold = layer.solid || !tile.mechanics.collision.isEmpty();
    return tile.mechanics.solid || (blocksUnlessTold && tile.passage == Passage::Unset) ? Passage::Blocked
                                                                                        : tile.passage;
}

/// terrain, overlay, objects, mobs, and then "layer 5" and so on.
[[nodiscard]] QString defaultLayerName(int position);
/// The seed that a layer of this name starts with.
[[nodiscard]] quint32 seedFromName(const QString& name);
[[nodiscard]] Layer makeTileLayer(const QString& name, LegendId legend, QSize size);

/// Visits every layer of a tree in drawing order, a group before its members. Works on const and mutable trees.
template <typename Tree, typename Visit>
void forEachLayer(Tree& layers, const Visit& visit)
{
    for (auto& layer : layers) {
        visit(layer);
        if (auto* group = layer.group())
            forEachLayer(group->layers, visit);
    }
}

template <typename Tree>
[[nodiscard]] auto* findLayer(Tree& layers, LayerId id)
{
    decltype(layers.data()) found = nullptr;
    forEachLayer(layers, [&](auto& layer) { found = layer.id == id ? &layer : found; });
    return found;
}

/// The list of a tree that holds a layer, and its position there.
template <typename Tree>
[[nodiscard]] std::pair<Tree*, std::ptrdiff_t> placeOfLayer(Tree& layers, LayerId id)
{
    for (auto& layer : layers) {
        if (layer.id == id)
            return {&layers, &layer - layers.data()};
        if (auto* group = layer.group())
            if (const auto found = placeOfLayer(group->layers, id); found.first)
                return found;
    }
    return {};
}

/// The lowest of that name, in any letter case. Null if there is none.
[[nodiscard]] const Layer* layerNamed(const Layers& layers, const QString& name);
/// Likewise, among the tile layers.
[[nodiscard]] const Layer* tileLayerNamed(const Layers& layers, const QString& name);

/// The tile layers of a tree, bottom first.
template <typename Tree>
[[nodiscard]] auto tileLayers(Tree& layers)
{
    std::vector<decltype(layers.data())> found;
    forEachLayer(layers, [&](auto& layer) {
        if (layer.tiles())
            found.push_back(&layer);
    });
    return found;
}

/// The rule layers of a tree, bottom first.
template <typename Tree>
[[nodiscard]] auto ruleLayers(Tree& layers)
{
    std::vector<decltype(layers.data())> found;
    forEachLayer(layers, [&](auto& layer) {
        if (layer.rules())
            found.push_back(&layer);
    });
    return found;
}

/// A rule layer apart from a list that is otherwise all tile layers, as formats with keys have them.
struct LooseRuleLayer {
    Layer layer;
    int above = 0; ///< How many tile layers lie below it.

    bool operator==(const LooseRuleLayer&) const = default;
};

/// With their groups' settings folded in.
[[nodiscard]] std::vector<LooseRuleLayer> looseRuleLayers(const Layers& layers);
void insertRuleLayers(Layers& tileLayers, const std::vector<LooseRuleLayer>& loose);

/// With the settings of the group that it is in folded in.
[[nodiscard]] Layer withSettingsOfGroup(Layer member, const Layer& group);
/// All layers but groups, bottom first, each with the settings of its groups folded in.
[[nodiscard]] Layers effectiveLayers(const Layers& layers);
/// Those of them that hold tiles.
[[nodiscard]] Layers effectiveTileLayers(const Layers& layers);

} // namespace tilestride
