#include "core/edits/object_edits.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/quests.h"
#include "tests/support/scripts.h"
#include "tests/support/villages.h"

namespace tilestride {

namespace {

class Scripts : public ScriptTest {
protected:
    Scripts()
    {
        state = {drawnProject({"S...", ".#..", "...G"})};
        run("var level = project.levels[0], layer = level.layers[0];"
            "var named = (symbol) => layer.tiles.find((tile) => tile.symbol === symbol).name;"
            "var floor = named('.'), wall = named('#');");
    }

    [[nodiscard]] QStringList drawing() const { return drawingOf(Document(state.project)); }
    [[nodiscard]] const Level& level() const { return state.project.levels.at(0); }
};

TEST_F(Scripts, ReadAndPaintCells)
{
    EXPECT_EQ(run("print(level.width, level.height, layer.get(1, 1) === wall, layer.get(-1, 9), layer.find(wall))"),
              "4 3 true null [[1, 1]]");
    run("layer.set(3, 0, wall.toUpperCase()); layer.set(1, 1, null); layer.set(0, 2, layer.tile(wall), 'hv')");
    EXPECT_EQ(drawing(), QStringList({"S..#", ". ..", "#..G"}));
    EXPECT_EQ(
        run("print(layer.flipsAt(0, 2), layer.tileAt(0, 2).passage, level.passageAt(3, 0), level.passageAt(1, 0))"),
        "hv blocked blocked null");
    EXPECT_EQ(run("print(layer.replace(wall, floor), layer.find(wall), layer.find(null))"), "2 [] [[1, 1]]");
}

TEST_F(Scripts, PaintInBulk)
{
    run("layer.fill(wall, [1, 0, 3, 2])");
    EXPECT_EQ(drawing(), QStringList({"S###", ".###", "...G"}));
    run("layer.setRows([[floor, null], [layer.tile(floor), wall]], 2, 0)");
    EXPECT_EQ(drawing(), QStringList({"S#. ", ".#.#", "...G"}));
    run("layer.setCells(new Uint8Array([9, 0, 1, 1, 0]).subarray(1), [wall, floor], [0, 2, 4, 1])");
    EXPECT_EQ(drawing(), QStringList({"S#. ", ".#.#", "#..#"}));
    const Project before = state.project;
    run("layer.setCells(layer.getCells()); layer.setRows(layer.getRows()); "
        "layer.setCells(Array.from(layer.getCells()))");
    EXPECT_EQ(state.project, before);
    run("layer.setCells(layer.getCells().reverse())");
    EXPECT_EQ(drawing(), QStringList({"#..#", "#.#.", " .#S"}));
}

TEST_F(Scripts, EachMistakeIsNamedAndChangesNothing)
{
    const Project before = state.project;
    for (const auto& [source, message] : std::vector<std::pair<QString, QString>>{
             {"layer.set(4, 0, wall)", "(4, 0) is outside"},
             {"layer.set(0.5, 0, wall)", "x must be a whole number"},
             {"layer.set(0, 0)", "undefined"},
             {"layer.set(0, 0, 'Lava')", "no tile “Lava”"},
             {"layer.set(0, 0, wall, 's')", "hexagons"},
             {"layer.fill(wall, [2, 2, 9, 9])", "reach outside"},
             {"layer.setCells([1, 2])", "need 12 numbers"},
             {"layer.setCells([3], [wall], [0, 0, 1, 1])", "count from 0 to 0"},
             {"layer.setRows([[wall], []])", "row 1"},
             {"level.nmae = 'A'", "no member “nmae”"},
             {"if (level.widht > 9) level.name = 'Wide'", "no member “widht”"},
             {"level.width = 9", "can only be read"},
             {"level.movement = 'swim'", "one of walk"},
             {"level.tuning.jump = 3", "\"jump\" is not a known key"},
             {"level.start = [9, 9]", "outside"},
             {"level.name = ' '", "needs a name"},
             {"layer.opacity = NaN", "not a number"},
             {"layer.tile(wall).symbol = '.'", "symbol"},
             {"layer.tile(wall).looks = ['Moss']", "Moss"},
             {"layer.addTile({name: wall})", "already has"},
             {"layer.addTile({name: 'New', symbol: '#'})", "symbol"},
             {"layer.remove()", "at least one"},
             {"level.remove()", "at least one"},
             {"level.resize(0, 5)", "limits"},
             {"level.addObject({name: 'A'})", "needs a \"cell\""},
             {"level.addObject({cell: [0, 0], colour: 1})", "colour"},
             {"level.addDoor({cell: [7, 7], exit: {level: 'A'}})", "outside"},
             {"project.addLevel({name: level.name})", "already a level"},
             {"project.startLevel = layer", "must be a level"},
             {"var gone = level.addObject({cell: [0, 0]}); gone.remove(); gone.name", "no longer there"},
             {"level.properties.hp = 3; level.properties.hp = 'x'", "integer"},
             {"level.placePrefab('Hut', 0, 0)", "no prefab"}}) {
        const Problem problem = refusal(tryRun("layer.fill(null);\n" + source));
        EXPECT_THAT(problem.message, Mentions(message)) << source.toStdString();
        EXPECT_EQ(std::pair(problem.file, problem.line), std::pair(QString("test.js"), 2)) << source.toStdString();
    }
    EXPECT_EQ(state.project, before);
}

TEST_F(Scripts, EditTilesLayersAndLevels)
{
    run(R"(const finds = level.addLayer("finds", {opacity: 0.5});
        finds.addTile({name: "Key", color: "#ffcc00", gives: {key: 1}, properties: {shine: 2}});
        finds.set(2, 1, "Key");
        finds.tile("Key").gives.gem = 3;
        level.tuning.walkSpeed = 7;
        const cellar = project.addLevel({name: "Cellar", width: 5, height: 6, camera: "screens", start: [1, 2]});
        level.addDoor({cell: [3, 0], exit: {level: cellar, entry: [2, 2]}, needs: {key: 1}});
        cellar.name = "Vault";
        cellar.resize(6, 6, -1, 0);
        project.startLevel = cellar;)");
    const Layer& finds = level().layers.back();
    const Tile& key = state.project.legends[finds.tiles()->legend].tiles.at(0);
    EXPECT_EQ(finds.opacity, 0.5);
    EXPECT_EQ(finds.tiles()->cells.at({2, 1}).tile(), key.id);
    EXPECT_EQ(key.mechanics.gives, Items({{"key", 1}, {"gem", 3}}));
    EXPECT_EQ(key.properties, Properties({{"shine", PropertyType::Integer, 2}}));
    EXPECT_EQ(level().settings.tuning.walkSpeed, 7);
    const Level& vault = state.project.levels[state.project.startLevel];
    EXPECT_EQ(std::tuple(vault.size, vault.settings.start, vault.settings.camera),
              std::tuple(QSize(6, 6), Cell(2, 2), CameraMode::Screens));
    EXPECT_EQ(level().doors.at(0).exit, Exit({vault.id, "Vault", Cell(3, 2)}));
    EXPECT_EQ(run("level.doors[0].remove(); print(level.doors.length, level.duplicate('Copy').layers.length)"), "0 2");
}

TEST_F(Scripts, ObjectsGoOnTakingFromTheirTypes)
{
    EXPECT_EQ(
        run(R"(var chest = project.addType({name: "Chest", role: "pickup", gives: {coin: 5}, properties: {locked: false}});
        var one = level.addObject({type: "Chest", cell: [2, 1], name: "Big"});
        one.cell = [3, 1];
        one.properties.locked = true;
        chest.gives.coin = 9;
        print(one.cell, one.gives, one.role, one.properties, one.layer.kind, one === level.objects[0]))"),
        "[3, 1] {coin: 9} pickup {locked: true} objects true");
    EXPECT_TRUE(objectNamed(level(), "Big").mechanics.isEmpty());
    EXPECT_EQ(objectNamed(level(), "Big").position, QPointF(96, 32));
}

TEST_F(Scripts, PropertiesKeepTheirTypes)
{
    EXPECT_EQ(run(R"(var a = level.addObject({cell: [0, 0], name: "A"}), b = level.addObject({cell: [1, 0], name: "B"});
        a.properties = {target: b, share: 0.5, path: [[1, 2], [3, 4]]};
        a.setProperty("mood", "calm", {choices: ["calm", "cross"]});
        a.setProperty("spot", [1, 1], {type: "point"});
        a.setProperty("song", "music/a.ogg", {type: "file"});
        a.properties.path.push([5, 6]);
        a.properties.share = 2;
        print(a.properties.target === b, JSON.stringify(a.properties.path), a.properties.spot, a.properties.song))"),
              "true [[1,2],[3,4],[5,6]] [1, 1] music/a.ogg");
    const Properties properties = objectNamed(level(), "A").properties;
    EXPECT_EQ(findProperty(properties, "share")->type, PropertyType::Number);
    EXPECT_EQ(findProperty(properties, "song")->value, "/game/music/a.ogg");
    EXPECT_THAT(errorOf("a.properties.mood = 'glad'"), Mentions("one of calm, cross"));
    EXPECT_EQ(run("b.remove(); delete a.properties.mood; print(level.objects.length, a.properties.target, 'mood' in "
                  "a.properties)"),
              "1 null false");
}

TEST_F(Scripts, ReadAndChangeTheSelection)
{
    state.selection = QRect(1, 1, 2, 2);
    EXPECT_EQ(run("var chosen = project.selection; print(chosen.areas, chosen.bounds, chosen.contains(2, 2), "
                  "chosen.layer === layer)"),
              "[[1, 1, 2, 2]] [1, 1, 2, 2] true true");
    run("chosen.areas.push([0, 0, 1, 1]); chosen.objects = [level.addObject({cell: [0, 0], name: 'A'})]");
    EXPECT_EQ(state.selection, QRegion(1, 1, 2, 2) + QRect(0, 0, 1, 1));
    EXPECT_EQ(state.objects, QList{objectNamed(level(), "A").id});
    run("level.resize(5, 3, -1, 0)");
    EXPECT_EQ(state.selection.boundingRect(), QRect(1, 0, 3, 3));
}

TEST_F(Scripts, AskForRoutesAndVerdictsAndTakeBackAnAttempt)
{
    EXPECT_EQ(run("var way = level.route([3, 0]); print(project.verdict().finishable, way.seconds > 0, "
                  "way.path.pop().cell, level.route([1, 1]))"),
              "true true [3, 0] null");
    EXPECT_EQ(run(R"(print(project.attempt(() => {
            layer.fill(wall, [2, 0, 1, 3]);
            print(level.verdict().problems.map((problem) => problem.code).sort(), level.route());
            return level.verdict().finishable;
        })))"),
              "[\"goal-unreachable\", \"unwinnable\"] null\nfalse");
    EXPECT_EQ(drawing(), QStringList({"S...", ".#..", "...G"}));
    run("project.attempt(() => { layer.set(1, 0, wall); return true; }); try { project.attempt(() => { "
        "layer.fill(null); throw 1; }); } catch (error) {}");
    EXPECT_EQ(drawing(), QStringList({"S#..", ".#..", "...G"}));
}

TEST_F(Scripts, VerdictsTellOfSoftLocks)
{
    state = {questProject({{"SkLG", ".###", "L..."}})};
    EXPECT_EQ(run("const verdict = project.verdict(); print(verdict.finishable, verdict.softLocks)"), "true 1");
}

TEST_F(Scripts, PlacePrefabs)
{
    state = villageWithAHut();
    run("project.level('Village').placePrefab(project.prefabs[0], 9, 4)");
    EXPECT_EQ(levelNamed(state.project, "Village")->copies.size(), 2);
}

TEST_F(Scripts, WritingEveryMemberBackChangesNothing)
{
    for (const QString& path : {sampleMap("world.tilestride"), sampleMap("isles.tilestride"),
                                QString(TILESTRIDE_SOURCE_DIR "/tests/formats/version_10/keep.tilestride")}) {
        state = {must(readInputs({path})).project};
        const Project before = state.project;
        EXPECT_GT(run(R"(let count = 0;
            const seen = [];
            const writeBack = (part) => {
                for (const key of Object.keys(part.toJSON())) {
                    if (!(key in part))
                        throw new Error(part + " hides " + key);
                    if (!["width", "height", "level", "layer"].includes(key) && !(key === "name" && project.types.includes(part)))
                        part[key] = part[key], ++count;
                }
                if (part.properties)
                    part.properties = part.properties;
            };
            project.types.forEach(writeBack);
            for (const each of project.levels) {
                [each].concat(each.layers, each.objects, each.doors).forEach(writeBack);
                each.layers.forEach((one) => (one.tiles || []).filter((tile) => !seen.includes(tile) && seen.push(tile)).forEach(writeBack));
            }
            print(count);)")
                      .toInt(),
                  50);
        EXPECT_TRUE(state.project == before) << path.toStdString();
    }
}

} // namespace

} // namespace tilestride
