#include "core/checks/checks.h"
#include "core/formats/map_format.h"
#include "core/formats/project/project_file.h"
#include "core/load_save/exporting.h"
#include "core/load_save/reading.h"
#include "tests/bench/bench_maps.h"
#include "tests/bench/measures.h"

#include <malloc.h>

namespace tilestride {

void benchScaling(Bench& bench)
{
    // The second has ten times the cells of the first.
    const std::array<Project, 2> projects{benchProject(bench, {.side = 608, .layers = 1, .lively = true}),
                                          benchProject(bench, {.side = 1923, .layers = 1, .lively = true})};
    const auto compare = [&](const QString& work, const std::function<void(int)>& step,
                             const std::function<void(int)>& before = {}) {
        const auto prepare = [&](int which) {
            if (before)
                before(which);
            malloc_trim(0); // Or the smaller job would find its memory ready, and the larger not.
        };
        const auto [small, large] = medianTimes(5, step, prepare);
        bench.rows.push_back({work + ", ten times the cells", large, "ms", "608²", small, Row::Within, 12});
        const auto memory = [&](int which) {
            prepare(which);
            return memoryOf([&] { step(which); });
        };
        // Below a few pages, the figure says nothing.
        bench.rows.push_back({"Its memory", memory(1), "MiB", "608²", std::max(0.1, memory(0)), Row::Within, 12});
    };
    const auto compareFiles = [&](const QString& kind, const QString& suffix, bool readable,
                                  const std::function<Status(const Project&, const QString&)>& write) {
        const auto folder = [&](int which) { return bench.folder.filePath(fmt("%1 %2", kind, which)); };
        const auto path = [&](int which) { return folder(which) + "/map." + suffix; };
        compare(
            "Writing " + kind, [&](int which) { needed(write(projects.at(which), path(which))); },
            [&](int which) { QDir(folder(which)).removeRecursively(); });
        if (readable)
            compare("Reading " + kind, [&](int which) {
                needed(readInputs({path(which)}, {.format = formatNamed(kind) ? kind : QString()}));
            });
    };
    compareFiles("a project", projectSuffix, true,
                 [](const Project& project, const QString& path) { return writeProject(project, path); });
    for (const MapFormat& format : mapFormats())
        // Ultima IV has one size, and LDtk holds fewer tiles than these levels have.
        if (format.id != "u4" && !format.holdsProject && format.isExported && !format.writesOnlyItsOwn)
            compareFiles(format.id, format.suffixes.first(), format.read != nullptr && !format.takesChoice,
                         [&](const Project& project, const QString& path) {
                             return planExport(project, project.startLevel, {format.id, path})
                                 .and_then([](const WritePlan& plan) { return writeFiles(plan.files); });
                         });
    compare("All checks", [&](int which) { std::ignore = runChecks(Survey(projects.at(which), {})); });
}

} // namespace tilestride
