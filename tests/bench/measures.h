#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace tilestride {

using Step = std::function<void()>;

/// Milliseconds of wall time for each of several runs, sorted. `before` runs before each, off the clock.
[[nodiscard]] std::vector<double> timesOf(int runs, const Step& step, const Step& before = {});

[[nodiscard]] double medianOf(std::vector<double> figures);
[[nodiscard]] double medianTime(int runs, const Step& step, const Step& before = {});

/// Median times of two steps that take turns, so that both meet the same disturbances.
[[nodiscard]] std::pair<double, double> medianTimes(int runs, const std::function<void(int which)>& step,
                                                    const std::function<void(int which)>& before = {});

/// By how many MiB a step raises the peak of this process's resident memory.
[[nodiscard]] double memoryOf(const Step& step);

struct ProgramRun {
    double ms = 0;
    double peakMiB = 0;
    QByteArray output;
};

/// The median of several runs of a program, with no display.
[[nodiscard]] ProgramRun runProgram(const QStringList& command, int runs, const Step& before = {});

[[nodiscard]] bool isInstalled(const QString& program);

/// Runs the event loop for a while.
void idleFor(int ms);

} // namespace tilestride
