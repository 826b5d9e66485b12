#include "core/edits/object_edits.h"
#include "core/review/differences.h"
#include "core/review/taking.h"
#include "core/scripts/script_library.h"
#include "core/tools/toolbox.h"
#include "tests/bench/bench_maps.h"
#include "tests/bench/measures.h"
#include <deque>

namespace tilestride {

namespace {

void runIn(ScriptEngine& engine, Document& document, const QString& source)
{
    needed(document.edit("Script", [&](EditState& state) {
        return engine.ask({.file = {{}, source}, .state = state}).map([&](const ScriptAnswer& answer) {
            state = *answer.state;
        });
    }));
}

void benchScriptFills(Bench& bench)
{
    constexpr int side = 1024;
    Project project = benchProject(bench, {.side = side, .layers = 1});
    project.levels.edit(project.startLevel).layers[0].tiles()->cells = Grid({side, side});
    Document document(project);
    Toolbox toolbox(document);
    toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::Fill; });
    ScriptEngine engine;
    runIn(engine, document, "var noise = new Uint8Array(1024 * 1024).map((_, index) => index * index % 7);");
    bool hasRun = false;
    const auto compare = [&](const QString& work, const Step& script, const QString& against, const Step& native,
                             double target) {
        const auto [ours, theirs] = medianTimes(
            21, [&](int which) { which == 0 ? script() : native(); },
            [&](int) {
                if (std::exchange(hasRun, true) && document.layer().tiles()->cells.uses().value({}).count > 0)
                    throw std::runtime_error("the layer was not filled");
                document.history().undo();
                idleFor(20);
            });

        bench.rows.push_back(target > 0 ? Row{work, ours, "ms", against, theirs, Row::Within, target}
                                        : Row{work, ours});
    };
    const auto fillTool = [&] {
        toolbox.press({{5, 5}}, Toolbox::Primary);
        toolbox.release();
    };
    const QString layer = "var layer = project.levels[0].layers[0], tiles = layer.tiles.slice(0, 7);";
    const QString fill = layer + "layer.fill(tiles[0]);";
    const auto fillWith = [&](CommandRunner& runner) {
        needed(document.edit("Script", [&](EditState& state) {
            return runner.run({"Fill", {{}, fill}}, {}, state, {});
        }));
    };
    CommandRunner runner;
    compare(
        "A script's command that fills 1024²", [&] { fillWith(runner); }, "the fill tool", fillTool, 3);
    std::deque<CommandRunner> unused;
    compare(
        "The same as the first command, which starts the engine", [&] { fillWith(unused.emplace_back()); },
        "the fill tool", fillTool, 0);
    std::vector<quint8> noise(areaOf({side, side}));
    for (std::size_t index = 0; index < noise.size(); ++index)
        noise[index] = index * index % 7;
    const auto writeRows = [&] {
        needed(document.edit("Rows", [&](EditState& state) {
            const std::vector<TileId> tiles = document.legend().tiles.ids();
            std::vector<CellContent> row(side);
            Grid& cells = state.project.levels.edit(state.level).layers[0].tiles()->cells;
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x)
                    row[x] = CellContent(tiles[noise[indexOf({x, y}, {side, side})]]);
                cells.writeRow(y, row);
            }
        }));
    };
    compare(
        "A script's setCells of 1024² mixed cells",
        [&] { runIn(engine, document, layer + "layer.setCells(noise, tiles);"); }, "the same in C++", writeRows, 3);
    bench.rows.push_back(
        {"The same with a call for each cell",
         medianTime(
             3,
             [&] {
                 runIn(engine, document,
                       layer +
                           "var names = tiles.map((tile) => tile.name);"
                           "noise.forEach((number, index) => layer.set(index & 1023, index >> 10, names[number]));");
             },
             [&] { document.history().undo(); })});
}

void benchScriptObjects(Bench& bench)
{
    const Project project = benchProject(bench, {.side = 256, .layers = 1});
    const auto [many, few] = medianTimes(3, [&](int which) {
        Document document(project);
        ScriptEngine engine;
        runIn(engine, document,
              fmt("const level = project.levels[0];"
                  "for (let i = 0; i < %1; ++i) level.addObject({cell: [i % 256, i >> 8], properties: {hp: i}});"
                  "for (const object of level.objects) object.properties.hp % 2 ? object.remove() : object.name = "
                  "'Even';",
                  which == 0 ? 20'000 : 2'000));
    });
    bench.rows.push_back(
        {"A script that adds, reads and changes or removes 20,000 objects", many, "ms", "2,000", few, Row::Within, 12});
}

/// With so many scattered cells painted, and a tenth as many objects moved.
Comparison editedPair(const Project& project, int count)
{
    EditState before{project};
    settle(before);
    needed(chooseObjectLayer(before));
    for (int object = 0; object < count / 10; ++object)
        addObject(before, {.position = QPointF(object % 500, object / 500 % 500) * 16});
    EditState after = before;
    Level& level = after.project.levels.edit(after.level);
    Table<MapObject>& objects = level.layers.back().objects()->objects;
    for (const ObjectId id : objects.ids())
        objects.edit(id).position += QPointF(16, 0);
    QRandomGenerator random(1);
    for (int cell = 0; cell < count; ++cell)
        level.layers[0].tiles()->cells.set({random.bounded(level.size.width()), random.bounded(level.size.height())},
                                           {});
    return {before.project, after.project};
}

void benchDifferences(Bench& bench)
{
    const std::array pairs{editedPair(benchProject(bench, {.side = 1619}), 200'000),
                           editedPair(benchProject(bench, {.side = 512}), 20'000)};
    std::array<std::vector<Part>, 2> parts;
    const auto [many, few] = medianTimes(5, [&](int which) {
        parts.at(which).clear();
        for (const Difference& difference : diffOf(pairs.at(which)).differences)
            parts.at(which).push_back(difference.part);
    });
    bench.rows.push_back({"Comparing 200,000 scattered cells and 20,000 moved objects", many, "ms", "a tenth of all",
                          few, Row::Within, 12});
    const auto [all, tenth] = medianTimes(5, [&](int which) {
        EditState state{pairs.at(which).after};
        needed(takeParts(state, pairs.at(which).before, parts.at(which)));
    });
    bench.rows.push_back({"Reverting them", all, "ms", "a tenth of all", tenth, Row::Within, 12});
    const Comparison small = editedPair(benchProject(bench, {.side = 4096}), 8);
    bench.rows.push_back(
        {"Comparing 8 cells in 4096², without the verdicts", medianTime(21, [&] { std::ignore = diffOf(small); })});
}

} // namespace

void benchTeam(Bench& bench)
{
    benchScriptFills(bench);
    benchScriptObjects(bench);
    benchDifferences(bench);
}

} // namespace tilestride
