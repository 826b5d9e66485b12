#pragma once

#include "../compiled_level.h"
#include "json.h"

#include <array>

namespace tilestride::library {

/// Rectangles of the atlas, of one size, that show in turn.
struct Picture {
    struct Page {
        Point corner;
        int durationMs = 0;
    };

    std::vector<Page> pages;
    bool loops = true;
    Box area; ///< From the point at which it is drawn.
};

/// A picture at a place in a level.
struct Decal {
    int picture = 0;
    Point at;
    int depth = 0;             ///< For one that stands: the level's y at which it does.
    int part = none;           ///< It shows only until that part is taken,
    bool isLeftBehind = false; ///< or only from then on.
    bool isOfMob = false;      ///< It is hidden while the level's mobs roam.
};

class SceneLayer {
public:
    /// Parallax counts in these parts of the camera's speed.
    static constexpr int wholeSpeed = 10000;

    std::vector<Decal> decals; ///< In drawing order.
    bool isOverFigures = false;
    bool isSorted = false;
    bool stands = false; ///< Its decals are drawn among the figures, by depth.
    int alpha = 0;
    int blend = 0;
    Point parallax;

    /// Makes find() quick. Call it once the decals are complete.
    void index(const std::vector<Picture>& pictures);
    /// The positions of the decals that may reach into some pixels, in drawing order.
    [[nodiscard]] std::vector<int> find(const Box& pixels) const;

private:
    [[nodiscard]] Point keyOf(int decal) const;

    std::vector<int> m_byPlace;
    Box m_reach; ///< Of all its pictures, from their points.
};

/// A tile on a cell, or an object, that a run can take out of the scenery.
struct Part {
    std::string name;
    std::string object;
};

/// How a figure is drawn, from the top left of the box of a cell at its place.
struct Look {
    int picture = none;
    std::optional<int> depth;
};
using PoseLooks = std::array<Look, poseNames.size()>;

/// A part that play may draw by itself.
struct Prop {
    int trigger = none;
    int part = none;
    Look look;
    Look lookWhenOn;
};

/// All that can be seen of a level.
struct Scene {
    int background = 0;
    int backdrop = none; ///< A picture of that colour.
    std::optional<Point> parallaxOrigin;
    bool isSorted = false;
    std::vector<Picture> pictures;
    std::vector<SceneLayer> layers;
    std::vector<Part> parts;
    std::vector<Prop> props;  ///< By trigger.
    std::vector<Prop> blocks; ///< These are in the order of the compiled level's.
    std::vector<Prop> platforms;
    std::vector<int> mobs; ///< Positions in `mobLooks`.
    std::vector<PoseLooks> mobLooks;
    PoseLooks heroAtRest;
    PoseLooks heroMoving;
};

[[nodiscard]] Scene readScene(const Json& record, const CompiledLevel& level, Point atlasSize);

} // namespace tilestride::library
