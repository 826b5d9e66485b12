#pragma once

#include "core/model/replay.h"
#include "core/play/compiled_project.h"
#include "core/runtime/tick.h"

namespace tilestride {

/// A cell of some level.
struct Place {
    LevelId level;
    Cell cell;

    bool operator==(const Place&) const = default;
};

/// The runtime over one snapshot, in the editor's terms. Each thread needs a Game of its own.
class Game {
public:
    explicit Game(Compiled compiled) : m_compiled(std::move(compiled)) {}
    explicit Game(const Project& project) : Game(compileProject(project)) {}

    [[nodiscard]] const Compiled& compiled() const { return m_compiled; }
    [[nodiscard]] const Project& project() const { return m_compiled->project; }
    [[nodiscard]] const World& world() const { return m_compiled->world; }
    [[nodiscard]] const Level& level(int index) const { return project().levels.at(index); }
    [[nodiscard]] const LevelView& view(LevelId level) const;
    [[nodiscard]] const LevelView& view(int index) const { return view(level(index).id); }

    [[nodiscard]] Spot spotOf(const Place& place) const
    {
        return {project().levels.positionOf(place.level), plain(place.cell)};
    }
    [[nodiscard]] Place placeOf(Spot spot) const { return {level(spot.level).id, toQt(spot.cell)}; }
    [[nodiscard]] Place placeOf(const GameState& state) const { return placeOf(state.stance.spot()); }
    /// Where play begins in a level, or else in the start level.
    [[nodiscard]] Place startOf(LevelId level = {}) const;

    /// Those of the hero's that are not 0.
    [[nodiscard]] Items itemsOf(const Ledger& ledger) const;
    [[nodiscard]] Items itemsOf(const Amounts& amounts) const;
    [[nodiscard]] RunEnd endOf(const GameState& state) const;

    /// The hero on a cell, or else at the level's start. Items that have no number are left out.
    [[nodiscard]] GameState begin(LevelId level, std::optional<Cell> cell = std::nullopt, bool withMobs = false,
                                  const Items& items = {}) const;
    [[nodiscard]] GameState tick(GameState state, Input input) const;
    /// How far resizing has moved a level's cells since a game that this one was compiled after.
    [[nodiscard]] Point wayFrom(const Game& earlier, LevelId level) const;
    /// A state of a game that this one was compiled after, made to fit. Its level must still exist.
    [[nodiscard]] GameState carriedOver(GameState state, const Game& earlier) const;

private:
    Compiled m_compiled;
    mutable std::map<LevelId, LevelView> m_views;
};

} // namespace tilestride
