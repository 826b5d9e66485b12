#include "tests/bench/bench_maps.h"
#include "tests/bench/shown_window.h"

namespace tilestride {

namespace {

void bareFill(std::vector<quint32>& cells, int side, Cell from, quint32 value)
{
    const quint32 old = cells[indexOf(from, {side, side})];
    for (std::vector<Cell> seeds{from}; !seeds.empty();) {
        const Cell seed = seeds.back();
        seeds.pop_back();
        quint32* row = &cells[indexOf({0, seed.y()}, {side, side})];
        if (row[seed.x()] != old)
            continue;
        int left = seed.x();
        int past = seed.x();
        while (left > 0 && row[left - 1] == old)
            --left;
        while (past < side && row[past] == old)
            ++past;
        std::fill(row + left, row + past, value);
        for (const int y : {seed.y() - 1, seed.y() + 1}) {
            const quint32* beside = y >= 0 && y < side ? &cells[indexOf({0, y}, {side, side})] : nullptr;
            for (int x = left; beside && x < past; ++x)
                if (beside[x] == old && (x == left || beside[x - 1] != old))
                    seeds.emplace_back(x, y);
        }
    }
}

} // namespace

void benchEditing(Bench& bench)
{
    std::array windows{ShownWindow(benchProject(bench, {.side = 4096, .lively = true})),
                       ShownWindow(benchProject(bench, {.side = 64, .lively = true}))};
    using Act = std::function<void(ShownWindow&)>;
    const auto compare = [&](const QString& work, const Act& act, const Act& before) {
        const auto [large, small] = medianTimes(
            41,
            [&](int which) {
                act(windows.at(which));
                windows.at(which).paintNow();
            },
            [&](int which) {
                before(windows.at(which));
                QCoreApplication::processEvents();
            });
        bench.rows.push_back({work + ", 4096²", large, "ms", "64²", small, Row::Within, 1.5});
    };
    const auto stroke = [](ShownWindow& window) { window.stroke(window.middle() + Cell(0, window.strokes % 9)); };
    compare("Brush stroke to pixels", stroke, &ShownWindow::takeNextTile);
    compare(
        "Undo to pixels", [](ShownWindow& window) { window.editor.document.history().undo(); }, [](ShownWindow&) {});
    compare(
        "Starting play", [](ShownWindow& window) { window.stage->play(); },
        [](ShownWindow& window) { window.stage->stopPlaying(); });
    compare(
        "Play tick to pixels", [](ShownWindow& window) { window.stage->playView().player.step(); },
        [](ShownWindow& window) { window.stage->playView().player.setKey(Qt::Key_Right, true); });
}

void benchRules(Bench& bench)
{
    const Project large = benchProject(bench, {.side = 4096, .lively = true});
    std::array windows{ShownWindow(withManyRules(large)),
                       ShownWindow(withManyRules(benchProject(bench, {.side = 64, .lively = true}))),
                       ShownWindow(large)};
    const auto compare = [&](const QString& against, int other, double target) {
        const auto windowOf = [&](int which) -> ShownWindow& { return windows.at(which == 0 ? 0 : other); };
        const auto [ours, theirs] = medianTimes(
            41,
            [&](int which) {
                ShownWindow& window = windowOf(which);
                window.stroke(window.middle() + Cell(0, window.strokes % 9));
                window.paintNow();
            },
            [&](int which) {
                windowOf(which).takeNextTile();
                QCoreApplication::processEvents();
            });
        bench.rows.push_back(
            {"Brush stroke to pixels with 100 rules, 4096²", ours, "ms", against, theirs, Row::Within, target});
    };
    compare("64²", 1, 1.5);
    compare("no rules", 2, 2);
}

void benchGrowing(Bench& bench)
{
    Project project = benchProject(bench, {.side = 4096, .lively = true});
    project.levels.edit(project.startLevel).settings.grows = true;
    ShownWindow window(project);
    Toolbox& toolbox = window.editor.toolbox;
    constexpr int length = 8;
    const auto [growing, within] = medianTimes(
        21,
        [&](int which) {
            // Leftwards, with a frame and all that waits for the event loop after each cell.
            const int y = window.middle().y() + window.strokes % 9;
            for (int step = 0; step < length; ++step) {
                const Pointer pointer{{which == 0 ? -1 : length - step, y}};
                step == 0 ? toolbox.press(pointer, Toolbox::Primary) : toolbox.move(pointer);
                QCoreApplication::processEvents();
                window.paintNow();
            }
            toolbox.release();
            QCoreApplication::processEvents();
            window.paintNow();
        },
        [&](int) {
            window.takeNextTile();
            window.stage->canvas().centreOn(QPointF(0, window.middle().y()));
            window.journal.flush();
            do
                idleFor(100);
            while (window.checker.isBusy() || window.stage->canvas().isRefining());
        });
    if (window.editor.document.level().size.width() < 4096 + 21 * length)
        throw std::runtime_error("the strokes did not grow the level");
    bench.rows.push_back({"A stroke that grows the level at each of 8 cells, 4096²", growing, "ms", "one within it",
                          within, Row::Within, 2});
}

void benchFlood(Bench& bench)
{
    constexpr int side = 4096;
    const auto flood = [&](const QString& work, int layer) {
        Project project = benchProject(bench, {.side = side, .layers = 2});
        Layers& layers = project.levels.edit(project.startLevel).layers;
        layers[0].tiles()->cells = Grid({side, side});
        const Grid cells = layers[layer].tiles()->cells;
        Cell from(side / 2, side / 2);
        while (cells.at(from))
            ++from.rx();
        Document document(project);
        Toolbox toolbox(document);
        document.showLayer(layers[layer].id);
        toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::Fill; });
        std::vector<quint32> bare(areaOf(cells.size()));
        const auto [ours, theirs] = medianTimes(
            5,
            [&](int which) {
                if (which == 1)
                    return bareFill(bare, side, from, 1);
                toolbox.press({from}, Toolbox::Primary);
                toolbox.release();
            },
            [&](int which) {
                if (which == 1)
                    forEachCell(cells.bounds(), [&](Cell cell) {
                        bare[indexOf(cell, cells.size())] = static_cast<quint32>(cells.at(cell).bits());
                    });
                else
                    document.history().undo();
            });
        bench.rows.push_back({work, ours, "ms", "bare scanline fill", theirs, Row::Within, 4});
    };
    flood("Flood fill of an empty layer, 4096²", 0);
    flood("Flood fill around patches, 4096²", 1);
}

void benchMemory(Bench& bench)
{
    ShownWindow window(benchProject(bench, {.side = 4096}));
    const std::clock_t before = std::clock();
    idleFor(2000);
    bench.rows.push_back(
        {"Processor time in 2 idle seconds", 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC});
    window.takeNextTile();
    window.stroke({});
    bench.rows.push_back({"First edit into the journal, 4096²", medianTime(1, [&] { window.journal.flush(); })});
    QRandomGenerator random(1);
    const double history = memoryOf([&] {
        for (int count = 0; count < 1000; ++count) {
            window.takeNextTile();
            window.stroke({random.bounded(4080), random.bounded(4096)});
        }
    });
    bench.rows.push_back(
        {.work = "History of 1,000 strokes, 4096²", .ours = history, .unit = "MiB", .goal = Row::Under, .target = 50});
}

void benchSaving(Bench& bench)
{
    std::array<Project, 2> projects;
    projects.fill(benchProject(bench, {.side = 64}));
    for (Level level = projects[0].levels.at(0); projects[0].levels.size() < 200;) {
        level.name = fmt("Level %1", projects[0].levels.size());
        projects[0].levels.add(level);
    }
    std::array windows{ShownWindow(projects[0]), ShownWindow(projects[1])};
    for (int which = 0; which < 2; ++which)
        needed(windows.at(which).storage.saveProject(bench.folder.filePath(fmt("saved %1/game.tilestride", which))));
    // A file's time is trusted only once it is two seconds old. Until then, each save reads all 200 again.
    idleFor(2100);
    const auto [many, one] = medianTimes(
        31, [&](int which) { windows.at(which).saving.save(); },
        [&](int which) {
            windows.at(which).takeNextTile();
            windows.at(which).stroke({8, 8});
            idleFor(10);
        });
    bench.rows.push_back({"Saving one stroke, 200 levels", many, "ms", "one level", one, Row::Within, 1.5});
}

} // namespace tilestride
