#pragma once

#include "core/play/game.h"

namespace tilestride {

/// A tile or an object that play draws by itself, and not with its layer.
struct Prop {
    int level = none;
    Point cell;
    int block = none; ///< One of the hero's level, which is wherever it has been pushed.
    PlaySource source;
    bool isOpen = false; ///< A gate that a switch or plates hold open.
    bool isOn = false;   ///< A switch.
    bool crumbles = false;
    int platform = none; ///< A moving one.
};

/// How a run has changed the looks of the hero's level and its neighbours.
struct Scenery {
    Project project; ///< Without the props and what is gone. On the lowest layer, floor takes their place.
    std::vector<Prop> props;
};

/// Takes tiles and objects out of a level of `shown`, which `view` has as it was before.
class Taker {
public:
    Taker(Project& shown, const LevelView& view) : m_shown(shown), m_view(view) {}

    /// Returns false for a placed door, and for an object that has been taken already.
    bool take(const PlaySource& source, Point cell);
    void finish();

private:
    Project& m_shown;
    const LevelView& m_view;
    QSet<ObjectId> m_objects;
};

[[nodiscard]] Scenery sceneryOf(const Game& game, const GameState& state);

/// The tile or the object that gives or toggles an item, for its picture. Nothing, if there is none.
[[nodiscard]] std::optional<Prop> providerOf(const Game& game, int item);
/// Null for an object or a door.
[[nodiscard]] const Tile* tileOf(const Game& game, int level, const PlaySource& source);

} // namespace tilestride
