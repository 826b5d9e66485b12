#include "core/checks/checks.h"
#include "core/formats/project/project_file.h"
#include "core/load_save/reading.h"
#include "tests/bench/bench.h"
#include "tests/bench/measures.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace tilestride {
namespace {

/// 200 placed rooms of 25×15 cells, joined as a maze. The goal needs all 1,000 coins.
class QuestWorld {
public:
    /// With one kind of key, the locks all stand on the way to the goal.
    explicit QuestWorld(bool oneKindOfKey)
    {
        m_legend = project.legends.add({});
        m_floor = addTile({.name = "Floor"});
        const TileId wall = addTile({.name = "Wall", .passage = Passage::Blocked});
        for (int room = 0; room < areaOf(rooms); ++room) {
            Level level{
                .name = fmt("Room %1", room), .size = cells, .layers = {makeTileLayer("terrain", m_legend, cells)}};
            level.settings.start = Cell(12, 7);
            level.settings.place = inPixels(inPixels(cornerOf(room), cells), level.settings.tileSize);
            level.layers[0].tiles()->cells.fill(level.bounds(), CellContent(wall));
            level.layers[0].tiles()->cells.fill(level.bounds().adjusted(1, 1, -1, -1), CellContent(m_floor));
            project.levels.add(level);
        }
        project.startLevel = project.levels.at(0).id;
        dig();
        addLocks(oneKindOfKey);
        const TileId coin = addTile({.name = "Coin", .mechanics = {.gives = {{"coin", 1}}}});
        for (int count = 0; count < 1000; ++count)
            scatter(count % areaOf(rooms), coin);
        scatter(m_deepest, addTile({.name = "Goal", .role = Role::Goal, .mechanics = {.needs = {{"coin", 1000}}}}));
    }

    Project project;

private:
    static constexpr QSize rooms{20, 10};
    static constexpr QSize cells{25, 15};

    struct Passageway {
        int from = none;
        Cell gap; ///< In the room that it leads into.
        int depth = 0;
    };

    static Cell cornerOf(int room) { return {room % rooms.width(), room / rooms.width()}; }
    TileId addTile(const Tile& tile) { return project.legends.edit(m_legend).tiles.add(tile); }
    Grid& cellsOf(int room) { return project.levels.edit(project.levels.at(room).id).layers[0].tiles()->cells; }

    void dig()
    {
        m_order = {0};
        m_ways[0] = {};
        for (std::vector<int> path{0}; !path.empty();) {
            std::vector<Cell> sides{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
            const auto roomAt = [&](Cell side) {
                return static_cast<int>(indexOf(cornerOf(path.back()) + side, rooms));
            };
            std::erase_if(sides, [&](Cell side) {
                return !boundsOf(rooms).contains(cornerOf(path.back()) + side) || m_ways.contains(roomAt(side));
            });
            if (sides.empty()) {
                path.pop_back();
                continue;
            }
            const Cell side = sides[m_random.bounded(static_cast<int>(sides.size()))];
            const Cell half(side.x() * 12, side.y() * 7);
            const int room = roomAt(side);
            m_ways[room] = {path.back(), Cell(12, 7) - half, static_cast<int>(path.size())};
            cellsOf(path.back()).set(Cell(12, 7) + half, CellContent(m_floor));
            cellsOf(room).set(m_ways[room].gap, CellContent(m_floor));
            m_deepest = m_ways[room].depth > m_ways[m_deepest].depth ? room : m_deepest;
            m_order.push_back(room);
            path.push_back(room);
        }
    }

    void scatter(int room, TileId tile)
    {
        Cell cell;
        while (cellsOf(room).at(cell).tile() != m_floor || cell == Cell(12, 7))
            cell = {m_random.bounded(2, 23), m_random.bounded(2, 13)};
        cellsOf(room).set(cell, CellContent(tile));
    }

    /// Each key and each switch lies in some room that comes before its lock.
    void addLocks(bool oneKindOfKey)
    {
        std::vector<int> order = m_order;
        if (oneKindOfKey)
            for (order = {m_deepest}; order.front() != 0;)
                order.insert(order.begin(), m_ways[order.front()].from);
        constexpr int barriers = 38;
        for (int barrier = 0; barrier < barriers; ++barrier) {
            const int position = (barrier + 1) * (static_cast<int>(order.size()) - 1) / barriers;
            const bool isGate = barrier % 5 == 2;
            const QString item = isGate ? fmt("switch %1", barrier) : oneKindOfKey ? "key" : fmt("key %1", barrier);
            const int room = order[position];
            cellsOf(room).set(m_ways[room].gap,
                              CellContent(addTile({.mechanics = {.needs = {{item, 1}}, .spends = !isGate}})));
            scatter(order[m_random.bounded(position)],
                    addTile({.mechanics = isGate ? Mechanics{.toggles = item} : Mechanics{.gives = {{item, 1}}}}));
        }
    }

    QRandomGenerator m_random{14};
    LegendId m_legend;
    TileId m_floor;
    std::vector<int> m_order;
    std::map<int, Passageway> m_ways;
    int m_deepest = 0;
};

void benchPuzzles(Bench& bench)
{
    const QString text = QString::fromUtf8(needed(readFile(bench.options.value("puzzles"))));
    const QStringList puzzles = text.split(QRegularExpression("^;.*$", QRegularExpression::MultilineOption)).mid(1);
    const QString path = bench.folder.filePath("puzzle.xsb");
    int solved = 0;
    const double time = medianTime(1, [&] {
        solved = 0;
        for (const QString& puzzle : puzzles) {
            needed(writeFiles({{path, puzzle.toUtf8()}}));
            solved += Survey(needed(readInputs({path})).project, {}).proofs.front().fate == Fate::Wins ? 1 : 0;
        }
    });
    bench.rows.push_back({fmt("Puzzles left unsolved, of %1", puzzles.size()),
                          static_cast<double>(puzzles.size() - solved),
                          "puzzles",
                          {},
                          {},
                          Row::Under,
                          6});
    bench.rows.push_back({"Searching them all", time});
}

} // namespace

void benchQuests(Bench& bench)
{
    for (const bool oneKindOfKey : {false, true}) {
        const QString path = bench.folder.filePath(fmt("quest %1.%2", int{oneKindOfKey}, QString(projectSuffix)));
        needed(writeProject(QuestWorld(oneKindOfKey).project, path));
        Project project;
        const double reading = medianTime(5, [&] { project = needed(readProject(path)).project; });
        const double deciding = medianTime(5, [&] {
            if (const Findings findings = runChecks(Survey(project, {})); !findings.empty())
                throw std::runtime_error(describe(findings.front().problem).toStdString());
        });
        bench.rows.push_back({oneKindOfKey ? "The same with one kind of key"
                                           : "Deciding 200 levels, 30 keys, 8 switches and 1,000 coins",
                              deciding, "ms", "reading it", reading, Row::Within, 20});
    }
    if (bench.options.isSet("puzzles"))
        benchPuzzles(bench);
}

} // namespace tilestride
