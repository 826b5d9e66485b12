#include "core/load_save/exporting.h"
#include "core/runtime/library/tilestride.h"
#include "tests/bench/bench_maps.h"
#include "tests/bench/measures.h"

namespace tilestride {
namespace {

Project withCopiesOfItsLevel(Project project, int levels)
{
    Level level = project.levels.at(0);
    for (int copy = 1; copy < levels; ++copy) {
        level.id = {};
        level.name = fmt("Level %1", copy);
        project.levels.add(level);
    }
    return project;
}

struct LibraryTimes {
    double opening = 0;
    double frame = 0;
};

LibraryTimes timesOfLibrary(const Project& project, const QString& folder)
{
    needed(writeFiles(needed(planExport(project, project.startLevel, {"game", folder})).files));
    TilestrideGame* game = nullptr;
    const auto open = [&] {
        if (tilestrideOpen(TILESTRIDE_INTERFACE, qUtf8Printable(folder), &game) != TilestrideOk)
            throw std::runtime_error(tilestrideError());
    };
    const double opening = medianTime(5, open, [&] { tilestrideClose(game); });
    tilestrideStart(game, nullptr, -1, -1, 0);
    const TilestrideSprite* sprites = nullptr;
    int count = 0;
    const double frame = medianTime(301, [&] {
        tilestrideTick(game, 0);
        tilestrideSprites(game, &sprites, &count);
    });
    tilestrideClose(game);
    return {opening, frame};
}

} // namespace

void benchEngines(Bench& bench)
{
    const Project small = benchProject(bench, {.side = 160, .lively = true});
    const Project large = benchProject(bench, {.side = 506, .lively = true});
    const Project room = benchProject(bench, {.side = 32, .lively = true});
    const Project few = withCopiesOfItsLevel(room, 20);
    const Project many = withCopiesOfItsLevel(room, 200);
    for (const auto& [name, format] :
         {std::pair("Game folder", "game"), {"Plain Tiled maps", "tmj"}, {"Godot scenes", "godot"}}) {
        const ExportTarget target{
            .format = format, .path = bench.folder.filePath("out"), .allLevels = true, .forEngines = true};
        const auto timeOf = [&](const Project& project) {
            return medianTime(3, [&] { needed(planExport(project, project.startLevel, target)); });
        };
        bench.rows.push_back(
            {fmt("%1, 506²", QString(name)), timeOf(large), "ms", "160²", timeOf(small), Row::Within, 12});
        bench.rows.push_back(
            {fmt("%1, 200 levels", QString(name)), timeOf(many), "ms", "20", timeOf(few), Row::Within, 12});
    }
    const LibraryTimes once = timesOfLibrary(small, bench.folder.filePath("small"));
    const LibraryTimes tenfold = timesOfLibrary(large, bench.folder.filePath("large"));
    bench.rows.push_back({"The library opening 506²", tenfold.opening, "ms", "160²", once.opening, Row::Within, 12});
    bench.rows.push_back(
        {"Its tick and list of sprites there", tenfold.frame, "ms", "160²", once.frame, Row::Within, 1.5});
}

} // namespace tilestride
