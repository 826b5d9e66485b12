#include "core/checks/route.h"
#include "core/checks/survey.h"
#include "core/formats/reading.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <benchmark/benchmark.h>

namespace tilestride {
namespace {

Cell cellOf(const QString& text)
{
    return {text.section(u',', 0, 0).toInt(), text.section(u',', 1).toInt()};
}

void timeRoute(benchmark::State& state, const Project& project, Cell from, Cell to)
{
    std::size_t ticks = 0;
    while (state.KeepRunning()) {
        const auto route = findRoute(Game(project), {project.startLevel, from}, {project.startLevel, to});
        if (!route) {
            state.SkipWithError(qPrintable(route.error().message));
            return;
        }
        ticks = route->inputs.size();
    }
    const double seconds = static_cast<double>(ticks) / ticksPerSecond;
    state.counters["seconds played"] = seconds;
    state.counters["seconds of play found"] = {seconds, benchmark::Counter::kIsIterationInvariantRate};
}

void timeSurvey(benchmark::State& state, const Project& project)
{
    while (state.KeepRunning())
        benchmark::DoNotOptimize(Survey(project, {}).entries.size());
}

} // namespace
} // namespace tilestride

int main(int argc, char** argv)
{
    using namespace tilestride;
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"map", "The map.", "FILE", TILESTRIDE_SOURCE_DIR "/sample_maps/side_scroller/cliffs.txt"},
                       {"legend", "Its legend.", "NAME-or-FILE"},
                       {"at", "Where the route starts.", "X,Y", "4,10"},
                       {"to", "Where it ends.", "X,Y", "106,5"}});
    parser.process(application);
    const auto loaded = readInputs({parser.value("map")}, {.legend = parser.value("legend")});
    if (!loaded) {
        qCritical("%s", qPrintable(describe(loaded.error())));
        return 1;
    }
    benchmark::RegisterBenchmark("route", timeRoute, loaded->project, cellOf(parser.value("at")),
                                 cellOf(parser.value("to")))
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("all reach", timeSurvey, loaded->project)->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
