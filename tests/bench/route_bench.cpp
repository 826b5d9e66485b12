#include "core/checks/checks.h"
#include "core/load_save/reading.h"
#include "tests/bench/bench.h"
#include "tests/bench/measures.h"

namespace tilestride {

namespace {

/// Side by side, with sky above, and with its goal only in the last whole copy.
Project repeatedTo(Project project, QSize size)
{
    Level& level = project.levels.edit(project.startLevel);
    const QSize own = std::exchange(level.size, size);
    const int sky = size.height() - own.height();
    for (Layer* layer : tileLayers(level.layers)) {
        const Grid cells = std::exchange(layer->tiles()->cells, Grid(size));
        forEachCell(boundsOf(size), [&](Cell cell) {
            const int copy = cell.x() / own.width();
            // Every other copy is mirrored, so that they meet at one height.
            const int x = copy % 2 == 0 ? cell.x() % own.width() : own.width() - 1 - cell.x() % own.width();
            const CellContent content = cells.at({x, cell.y() - sky});
            const Tile* tile = project.legends[layer->tiles()->legend].tiles.find(content.tile());
            if (tile && (tile->role != Role::Start || copy == 0) &&
                (tile->role != Role::Goal || copy == size.width() / own.width() - 1))
                layer->tiles()->cells.set(cell, content);
        });
    }
    return project;
}

void benchProofOf(Bench& bench, const QString& work, Project project, double wantedGain)
{
    std::shared_ptr<SearchCache> cache;
    Compiled compiled;
    const auto prove = [&] {
        compiled = compileProject(project, compiled);
        for (const Finding& finding : runChecks(Survey(compiled, {}, cache)))
            if (finding.problem.code == "undecided" || finding.problem.code == "unwinnable")
                throw std::runtime_error((work + ": " + finding.problem.message).toStdString());
    };
    const double first = medianTime(3, prove, [&] {
        cache = std::make_shared<SearchCache>();
        compiled = {};
    });
    // Each run paints one more block of ground, on the floor at another place along the level.
    constexpr int strokes = 9;
    int stroke = 0;
    const double again = medianTime(strokes, prove, [&] {
        const LevelView view(project, project.startLevel);
        Cell cell(view.level().size.width() * ++stroke / (strokes + 1), view.level().size.height() - 1);
        while (!view.isWall(cell))
            cell.rx()++;
        const CellContent ground = view.cells(0).at(cell);
        while (view.isWall(cell))
            cell.ry()--;
        tileLayers(project.levels.edit(project.startLevel).layers).front()->tiles()->cells.set(cell, ground);
    });
    bench.rows.push_back({work, first});
    bench.rows.push_back(
        {"Again after one painted cell", again, "ms", "the first proof", first, Row::Faster, wantedGain});
}

} // namespace

void benchRoute(Bench& bench)
{
    const Project project =
        needed(readInputs({bench.options.value("route-map")}, {.legend = bench.options.value("legend")})).project;
    benchProofOf(bench, "Proving a platformer of 110×15", project, 10);
    if (const QString first = bench.options.value("first-release"); !first.isEmpty()) {
        const auto check = [&](const QString& program) {
            return runProgram({program, "check", bench.options.value("route-map")}, 5).ms;
        };
        bench.rows.push_back({"Its first proof, as a command", check(TILESTRIDE_PROGRAM), "ms", "the first release",
                              check(first), Row::Faster, 10});
    }
    benchProofOf(bench, "Proving one of 2,000×30", repeatedTo(project, {2000, 30}), 10);
    benchProofOf(bench, "Proving the three levels of Cliffs",
                 needed(readInputs({TILESTRIDE_SOURCE_DIR "/sample_maps/cliffs.tilestride"})).project, 0);
}

} // namespace tilestride
