#include "app/cli/command_line.h"
#include "core/formats/project/project_file.h"
#include "tests/bench/bench_maps.h"
#include "tests/bench/shown_window.h"

#include <QDir>
#include <ctime>

namespace tilestride {

namespace {

enum class Crowd { Doors, Mobs, Solids, Pickups, Sprites, Levels };

/// The doors, or the objects, stand on every other cell of every other row.
Cell placeInCrowd(int number, int side)
{
    const int across = (side - 4) / 2;
    return {3 + number % across * 2, 3 + number / across * 2};
}

Layer layerOfCrowd(Crowd crowd, int count, int side, SpriteId sprite)
{
    Layer layer{.id = LayerId::make(), .name = "things", .solid = crowd == Crowd::Solids};
    ObjectLayer things;
    for (int number = 0; number < count; ++number)
        things.objects.add({.shape = crowd == Crowd::Sprites ? ObjectShape::Sprite : ObjectShape::Rectangle,
                            .position = placeInCrowd(number, side) * 16,
                            .size = {16, 16},
                            .sprite = crowd == Crowd::Sprites ? sprite : SpriteId(),
                            .role = crowd == Crowd::Mobs      ? Role::Mob
                                    : crowd == Crowd::Pickups ? Role::Pickup
                                                              : Role::None});
    layer.content = things;
    return layer;
}

/// Grass with a crowd on it. Doors join two levels both ways, and many levels are a chain of rooms of 32² cells.
Project crowdedProject(const Bench& bench, Crowd crowd, int count)
{
    const int side = crowd == Crowd::Levels ? 32 : 2 * static_cast<int>(std::sqrt(count)) + 8;
    const Project art = crowd == Crowd::Sprites ? benchProject(bench, {}) : Project();
    Project project;
    project.sheets = art.sheets;
    project.sprites = art.sprites;
    Legend legend;
    for (const auto& [name, passage] : {std::pair("Grass", Passage::Unset), std::pair("Wall", Passage::Blocked)}) {
        Tile tile{.name = name, .passage = passage};
        tile.keys[KeyKind::Color] = legend.tiles.empty() ? 0xff008000 : 0xff808080;
        legend.tiles.add(tile);
    }
    const LegendId tiles = project.legends.add(legend);
    const int levels = crowd == Crowd::Levels ? count : crowd == Crowd::Doors ? 2 : 1;
    while (project.levels.size() < levels) {
        Level level{.name = fmt("L%1", project.levels.size()),
                    .size = {side, side},
                    .settings = {.tileSize = {16, 16}, .start = Cell(1, 1)}};
        level.layers.emplace_back(makeTileLayer("ground", tiles, level.size))
            .tiles()
            ->cells.fill(level.bounds(), CellContent(legend.tiles.at(0).id));
        if (levels == 1)
            level.layers.push_back(
                layerOfCrowd(crowd, count, side, art.sprites.empty() ? SpriteId() : art.sprites.at(100).id));
        project.levels.add(level);
    }
    project.startLevel = project.levels.at(0).id;
    const std::vector<LevelId> ids = project.levels.ids();
    const auto join = [&](int one, int other, Cell cell) {
        for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)})
            project.levels.edit(ids[from]).doors.add({.area = rectOf(cell), .exit = {ids[to], fmt("L%1", to), cell}});
    };
    for (int number = 0; crowd == Crowd::Doors && number < count; ++number)
        join(0, 1, placeInCrowd(number, side));
    for (int number = 0; crowd == Crowd::Levels && number + 1 < count; ++number)
        join(number, number + 1, {5 + number % 2 * 4, 5});
    return project;
}

QString savedCrowd(const Bench& bench, Crowd crowd, int count)
{
    const QString path = bench.folder.filePath(fmt("crowd %1 %2/game.tilestride", static_cast<int>(crowd), count));
    needed(writeProject(crowdedProject(bench, crowd, count), path));
    return path;
}

/// Within this process, since starting one would take longer than the smaller job and hide its growth.
void timeCrowdedCommand(Bench& bench, const QString& work, Crowd crowd, int usual, const QStringList& command)
{
    const std::array paths{savedCrowd(bench, crowd, 10 * usual), savedCrowd(bench, crowd, usual)};
    const auto [many, few] = medianTimes(15, [&](int which) {
        QString printed;
        QTextStream out(&printed);
        if (std::get<ExitStatus>(runCommandLine(QStringList("tilestride") << command << paths.at(which), out, out)) !=
            Success)
            throw std::runtime_error(printed.toStdString());
    });
    bench.rows.push_back({work.arg(10 * usual), many, "ms", toText(usual), few, Row::Within, 12});
}

void waitForCheck(const MainWindow& window)
{
    QEventLoop loop;
    QObject::connect(&window.checker, &Checker::updated, &loop, &QEventLoop::quit);
    while (window.checker.isBusy())
        loop.exec();
}

/// That of all threads until the verdict is shown, the journal's among them. The pause before a check does not count.
double processorTimeOfStroke(ShownWindow& window, Cell from)
{
    window.editor.toolbox.chooseTile(window.editor.document.legend().tiles.at(1).id);
    idleFor(20);
    const std::clock_t before = std::clock();
    window.stroke(from);
    waitForCheck(window);
    idleFor(50);
    return 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

/// The mean, in the real window, from a move of the pointer to its pixels.
double timeOfDragFrame(ShownWindow& window)
{
    Toolbox& toolbox = window.editor.toolbox;
    toolbox.configure([](ToolSettings& settings) {
        settings.tool = Tool::Objects;
        settings.snap = false;
    });
    const Level& level = window.editor.document.level();
    const Table<MapObject>& objects = level.layers.back().objects()->objects;
    const auto distance = [&](const MapObject* each) {
        return (each->position / 16 - window.middle()).manhattanLength();
    };
    Pointer pointer{.pixel = std::ranges::min(objects.records(), {}, distance)->centre(), .reach = 2};
    toolbox.press(pointer, Toolbox::Primary);
    idleFor(500);
    const std::vector<double> times = timesOf(101, [&] {
        pointer.pixel += QPointF(2, 1);
        toolbox.move(pointer);
        QCoreApplication::processEvents();
        window.paintNow();
    });
    if (window.editor.document.project() == window.editor.document.committed())
        throw std::runtime_error("nothing was dragged");
    toolbox.cancel();
    waitForCheck(window);
    return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

} // namespace

void showWorldOf(const QString& project)
{
    ShownWindow window(needed(readInputs({project})).project);
    window.stage->showWorld(true);
    idleFor(500);
}

void benchCrowds(Bench& bench)
{
    const QString idle = bench.folder.filePath("idle.replay");
    needed(
        writeFiles({{idle, R"({"replay": 1, "level": "L0", "cell": [1, 1], "mobs": true, "inputs": [["", 600]]})"}}));
    timeCrowdedCommand(bench, "`check`, %1 two-way doors", Crowd::Doors, 100, {"check"});
    timeCrowdedCommand(bench, "Ten seconds of play, %1 mobs as objects", Crowd::Mobs, 100, {"play", "--replay", idle});
    timeCrowdedCommand(bench, "`check`, %1 solid objects", Crowd::Solids, 1000, {"check"});
    timeCrowdedCommand(bench, "`check`, %1 pickup objects", Crowd::Pickups, 2000, {"check"});

    const auto memoryOfWorld = [&](int levels) {
        return runProgram(
                   {QCoreApplication::applicationFilePath(), "--show-world", savedCrowd(bench, Crowd::Levels, levels)},
                   1)
            .peakMiB;
    };
    bench.rows.push_back({"Peak memory with the world in view, 1000 levels", memoryOfWorld(1000), "MiB", "100",
                          memoryOfWorld(100), Row::Within, 1.5});

    std::array windows{ShownWindow(crowdedProject(bench, Crowd::Levels, 1000)),
                       ShownWindow(crowdedProject(bench, Crowd::Levels, 100))};
    // The first stroke, which begins the journal, is never undone.
    for (ShownWindow& window : windows)
        processorTimeOfStroke(window, {12, 20});
    const auto timeStrokes = [&](const QString& work, Cell from) {
        std::array<std::vector<double>, 2> times;
        for (int turn = 0; turn < 2 * 9; ++turn) {
            ShownWindow& window = windows.at(turn % 2);
            times.at(turn % 2).push_back(processorTimeOfStroke(window, from));
            window.editor.document.history().undo();
            waitForCheck(window);
        }
        bench.rows.push_back({work, medianOf(times[0]), "ms", "100", medianOf(times[1]), Row::Within, 1.5});
    };
    timeStrokes("A stroke of walls with its check, 1000 levels", {12, 12});
    timeStrokes("The same beside a door, so that the world is proved anew", {5, 6});
}

void benchDragging(Bench& bench)
{
    constexpr double frameAt60Hz = 16.7;
    for (const auto& [crowd, name] : {std::pair(Crowd::Solids, "shapes"), std::pair(Crowd::Sprites, "sprites")}) {
        ShownWindow many(crowdedProject(bench, crowd, 50'000));
        ShownWindow few(crowdedProject(bench, crowd, 500));
        bench.rows.push_back({fmt("A frame of a drag among 50,000 %1", QString(name)), timeOfDragFrame(many), "ms",
                              "500", timeOfDragFrame(few), Row::Under, frameAt60Hz});
        many.stage->canvas().fit();
        bench.rows.push_back({.work = "The same with all in view",
                              .ours = timeOfDragFrame(many),
                              .goal = Row::Under,
                              .target = frameAt60Hz});
    }
}

void benchWaiting(Bench& bench)
{
    std::optional<MainWindow> closing;
    const double closed = medianTime(
        5, [&] { closing.reset(); },
        [&] {
            closing.emplace().storage.startUntitled(
                needed(readInputs({TILESTRIDE_SOURCE_DIR "/sample_maps/cliffs.tilestride"})).project);
            closing->show();
            idleFor(1000);
            if (!closing->checker.isBusy())
                throw std::runtime_error("the check ended too soon");
        });
    bench.rows.push_back(
        {.work = "Closing the window during a check", .ours = closed, .goal = Row::Under, .target = 100});

    ShownWindow window(benchProject(bench, {.side = 8192, .layers = 2}));
    Document& document = window.editor.document;
    document.showLayer(document.level().layers.back().id);
    window.editor.toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::Fill; });
    Cell from = window.middle();
    while (document.layer().tiles()->cells.at(from))
        ++from.rx();
    QElapsedTimer sinceTurn;
    qint64 longest = 0;
    QTimer turns;
    QObject::connect(&turns, &QTimer::timeout, [&] { longest = std::max(longest, sinceTurn.restart()); });
    turns.start(1);
    sinceTurn.start();
    const double whole = medianTime(1, [&] {
        window.editor.toolbox.press({from}, Toolbox::Primary);
        window.editor.toolbox.release();
    });
    idleFor(100);
    bench.rows.push_back({"Longest that the window stood still in a fill, 8192²", static_cast<double>(longest), "ms",
                          "the fill", whole, Row::Within});
}

} // namespace tilestride
