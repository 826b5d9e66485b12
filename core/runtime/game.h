#pragma once

#include "core/base/problem.h"
#include "core/resolve/level_view.h"
#include "core/runtime/state.h"

namespace tilestride {

/// The rules of play over one snapshot. It has no clock: the next state follows from a state and a tick's input alone.
class Game {
public:
    explicit Game(Project project);

    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const LevelView& view(LevelId level) const;

    /// The hero on a cell, or else at the level's start.
    [[nodiscard]] GameState begin(LevelId level, std::optional<Cell> cell = std::nullopt, bool withMobs = false) const;
    /// A state of an earlier snapshot, made to fit this one. Its level must still exist.
    [[nodiscard]] GameState carriedOver(GameState state) const;
    [[nodiscard]] GameState tick(GameState state, Input input) const;

    /// Holds a direction until the hero has advanced one cell, is stopped or has passed a door, and then stands him in
    /// the middle of his cell. For top-down levels.
    [[nodiscard]] GameState walkOneCell(GameState state, Button direction) const;

    /// A position, in level pixels.
    [[nodiscard]] QPoint pixelOf(LevelId level, QPoint position) const;
    /// The viewport's top left, in level pixels.
    [[nodiscard]] QPoint camera(const GameState& state) const;

private:
    void enter(GameState& state, LevelId level, std::optional<Cell> cell) const;
    void die(GameState& state) const;
    void touch(GameState& state, Cell cell, bool ghost) const;

    Project m_project;
    mutable std::map<LevelId, LevelView> m_views;
};

} // namespace tilestride
