#pragma once

#include "core/base/problem.h"
#include "core/model/replay.h"
#include "core/play/game.h"

#include <QPolygon>

namespace tilestride {

/// One run of a game, which is recorded as it goes and can be wound to any of its ticks.
class Run {
public:
    /// `earlier` is any compilation of the same project, which saves work.
    Run(const Project& project, LevelId level, std::optional<Cell> cell, bool withMobs, const Items& items = {},
        const Compiled& earlier = {});
    /// Stands before the replay's first tick. Its level is found by name, or is the project's only one.
    [[nodiscard]] static Result<Run> of(const Project& project, const Replay& replay, const Compiled& earlier = {});

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] const GameState& state() const { return m_state; }
    [[nodiscard]] Place place() const { return m_game.placeOf(m_state); }
    [[nodiscard]] const Level& level() const { return m_game.level(m_state.level()); }
    [[nodiscard]] LevelId firstLevel() const { return m_firstLevel; }
    /// With its path and its end.
    [[nodiscard]] Replay replay() const;
    [[nodiscard]] Replay replaySoFar() const;
    [[nodiscard]] qint64 position() const { return m_position; }
    [[nodiscard]] qint64 length() const { return std::ssize(m_replay.inputs); }
    /// How far the last tick moved him, unless it put him elsewhere.
    [[nodiscard]] Point lastMotion() const;
    /// The hero's centres in a level up to now, in stretches that end where he died, or passed a door or an edge.
    [[nodiscard]] QList<QPolygon> trail(LevelId level) const;

    /// Plays one tick. What was recorded after this point is dropped.
    void play(Input input);
    void seek(qint64 position);
    void restart(bool withMobs);
    /// Goes on in an edited project. If the hero's level is gone, the run starts again.
    void carryOver(const Project& project);

private:
    struct Footstep {
        qint64 position;
        LevelId level;
        QPoint at;
        bool joined;
    };

    void rewind();
    void advance();

    Game m_game;
    LevelId m_firstLevel;
    Replay m_replay;
    GameState m_state;
    qint64 m_position = 0;
    std::vector<GameState> m_marks; ///< One every few seconds from the start, so that seeking back is quick.
    std::vector<Footstep> m_steps;
};

} // namespace tilestride
