#include "tests/bench/measures.h"

#include <QEventLoop>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTimer>

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace tilestride {

namespace {

class RunCollector : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs)
            if (run.run_type == Run::RT_Iteration)
                times.push_back(run.GetAdjustedRealTime());
    }

    std::vector<double> times;
};

std::vector<double> timesInOrder(int runs, const Step& step, const Step& before)
{
    const auto timed = [&](benchmark::State& state) {
        if (before)
            before();
        while (state.KeepRunning())
            step();
    };
    benchmark::RegisterBenchmark("step", timed)
        ->Iterations(1)
        ->Repetitions(runs)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
    RunCollector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::ClearRegisteredBenchmarks();
    return collector.times;
}

double peakMiB()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace

std::vector<double> timesOf(int runs, const Step& step, const Step& before)
{
    std::vector<double> times = timesInOrder(runs, step, before);
    std::ranges::sort(times);
    return times;
}

double medianOf(std::vector<double> figures)
{
    std::ranges::sort(figures);
    return figures.at(figures.size() / 2);
}

double medianTime(int runs, const Step& step, const Step& before)
{
    return medianOf(timesInOrder(runs, step, before));
}

std::pair<double, double> medianTimes(int runs, const std::function<void(int)>& step,
                                      const std::function<void(int)>& before)
{
    int which = 1;
    const std::vector<double> times = timesInOrder(
        2 * runs, [&] { step(which); },
        [&] {
            which = 1 - which;
            if (before)
                before(which);
        });
    std::array<std::vector<double>, 2> apart;
    for (std::size_t run = 0; run < times.size(); ++run)
        apart.at(run % 2).push_back(times[run]);
    return {medianOf(apart[0]), medianOf(apart[1])};
}

double memoryOf(const Step& step)
{
    malloc_trim(0);
    if (QFile peak("/proc/self/clear_refs"); !peak.open(QIODevice::WriteOnly) || peak.write("5") != 1)
        throw std::runtime_error("the peak of memory cannot be reset");
    const double before = peakMiB();
    step();
    return peakMiB() - before;
}

ProgramRun runProgram(const QStringList& command, int runs, const Step& before)
{
    ProgramRun run;
    run.ms = medianTime(
        runs,
        [&] {
            QProcess process;
            process.start("time", QStringList{"-f", "\n%M"} + command);
            if (!process.waitForFinished(-1) || process.exitCode() != 0)
                throw std::runtime_error(
                    (command.first() + " failed: " + process.readAllStandardError()).toStdString());
            run.peakMiB = process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024;
            run.output = process.readAllStandardOutput();
        },
        before);
    return run;
}

bool isInstalled(const QString& program)
{
    return !QStandardPaths::findExecutable(program).isEmpty();
}

void idleFor(int ms)
{
    QEventLoop loop;
    QTimer::singleShot(ms, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace tilestride
