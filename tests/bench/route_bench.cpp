#include "core/checks/route.h"
#include "core/checks/survey.h"
#include "core/load_save/reading.h"
#include "tests/bench/bench.h"
#include "tests/bench/measures.h"

namespace tilestride {

void benchRoute(Bench& bench)
{
    const Project project =
        needed(readInputs({bench.options.value("route-map")}, {.legend = bench.options.value("legend")})).project;
    const auto place = [&](const QString& option) {
        const QString text = bench.options.value(option);
        return Place{project.startLevel, {text.section(u',', 0, 0).toInt(), text.section(u',', 1).toInt()}};
    };
    std::size_t ticks = 0;
    const double search =
        medianTime(9, [&] { ticks = needed(findRoute(Game(project), place("at"), place("to"))).inputs.size(); });
    bench.rows.push_back({"Route through a platformer", search, "ms", "playing it",
                          1000.0 * static_cast<double>(ticks) / ticksPerSecond, Row::Faster, 20});
    bench.rows.push_back({"All that its hero can reach", medianTime(1, [&] { const Survey survey(project, {}); })});
}

} // namespace tilestride
