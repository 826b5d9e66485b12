#pragma once

#include "core/play/run.h"

/// A project's saved replays, as a suite of tests.
namespace tilestride {

/// Where a run first leaves the cells that it once went through.
struct Divergence {
    Waypoint last;                ///< The last cell that both have. Its tick is that at which they part.
    std::optional<Waypoint> then; ///< The next one of each, if it goes on.
    std::optional<Waypoint> now;
};

/// How soon he gets to a cell does not count.
[[nodiscard]] std::optional<Divergence> divergenceOf(const Waypoints& then, const Waypoints& now);

struct ReplayTest {
    enum Outcome {
        Passes,
        Strays, ///< It ends as it did, by another path.
        Fails,
        Unverifiable, ///< It cannot be read or played, or does not say how it ended.
    };

    QString path;
    Outcome outcome = Unverifiable;
    QString message; ///< Empty if it passes.
    std::optional<Divergence> divergence;
    Waypoints walked; ///< As recorded, or for a replay without a path as it goes now.

    [[nodiscard]] bool isBad() const { return outcome >= Fails; }
};

/// All in its folder of replays, and those beside its home that start in one of its levels.
[[nodiscard]] QStringList suiteOf(const Project& project, const QString& home);
[[nodiscard]] std::vector<ReplayTest> verifyReplays(const Project& project, const QStringList& paths,
                                                    Compiled earlier = {});
/// "3 replays: 2 pass, 1 fails"
[[nodiscard]] QString summaryOf(const std::vector<ReplayTest>& tests);

/// Makes what a replay does now the path and the end that it is held to.
[[nodiscard]] Status acceptReplay(const Project& project, const QString& path);

} // namespace tilestride
