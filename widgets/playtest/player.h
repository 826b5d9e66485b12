#pragma once

#include "core/play/run.h"
#include "widgets/playtest/gamepads.h"
#include <QElapsedTimer>
#include <QObject>
#include <QSet>
#include <QTimer>

namespace tilestride {

/// Drives a run by the clock, with the keys and gamepads, or from its replay.
class Player : public QObject {
    Q_OBJECT

public:
    Player();

    /// A run that has ticks ahead of it is watched rather than played.
    void start(Run run);
    void stop();
    [[nodiscard]] bool isRunning() const { return m_frames.isActive(); }
    /// The run that is on, or else the last one. Null before the first.
    [[nodiscard]] const Run* run() const { return m_run ? &*m_run : nullptr; }
    void forget();
    void carryOver(const Project& project);

    [[nodiscard]] bool isWatching() const { return m_watching; }
    /// Plays on from the tick that is being watched.
    void takeOver();
    void seek(qint64 position);
    void restart();
    [[nodiscard]] bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    /// Pauses, and runs one tick.
    void step();
    [[nodiscard]] double speed() const { return m_speed; }
    void setSpeed(double speed);
    [[nodiscard]] bool isNoClip() const { return m_noClip; }
    void setNoClip(bool on);
    [[nodiscard]] bool hasMobs() const { return m_mobs; }
    /// Starts the run again, since a replay has mobs on or off throughout.
    void setMobs(bool on);

    /// Returns whether the key is one of the game's.
    bool setKey(int key, bool held);
    void releaseKeys();
    /// What the game has to say: the words of a sign, why a lock refuses him, or that a door is broken.
    [[nodiscard]] QString message() const;
    /// Ticks in the last second.
    [[nodiscard]] int tickRate() const { return m_tickRate; }

signals:
    void advanced();
    /// Anything but the run's state.
    void modeChanged();

private:
    void frame();
    void tick();

    std::optional<Run> m_run;
    std::optional<Gamepads> m_gamepads;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    double m_ticksOwed = 0;
    bool m_watching = false;
    bool m_paused = false;
    bool m_noClip = false;
    bool m_mobs = true;
    double m_speed = 1;
    QSet<int> m_held;
    Input m_tapped = 0; ///< So that a press shorter than a tick still counts.
    QString m_message;
    qint64 m_messageUntil = 0;
    QElapsedTimer m_sinceRate;
    int m_ticksCounted = 0;
    int m_tickRate = 0;
};

} // namespace tilestride
