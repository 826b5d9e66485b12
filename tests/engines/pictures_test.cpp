#include "core/formats/replay/replay_file.h"
#include "core/render/level_picture.h"
#include "tests/support/library.h"
#include "tests/support/platformers.h"
#include "widgets/playtest/game_painter.h"
#include <QJsonDocument>
#include <QPainter>

namespace tilestride {

namespace {

/// Those that differ by more than rounding does.
int wrongPixels(QImage one, QImage other)
{
    if (one.size() != other.size())
        return std::numeric_limits<int>::max();
    one.convertTo(QImage::Format_ARGB32_Premultiplied);
    other.convertTo(QImage::Format_ARGB32_Premultiplied);
    int wrong = 0;
    const uchar* theirs = other.constBits();
    for (const uchar *ours = one.constBits(), *end = ours + one.sizeInBytes(); ours != end; ours += 4, theirs += 4)
        if (std::memcmp(ours, theirs, 4) != 0)
            wrong += std::ranges::equal(ours, ours + 4, theirs, theirs + 4,
                                        [](int a, int b) { return std::abs(a - b) <= 3; })
                         ? 0
                         : 1;
    return wrong;
}

/// Plays a replay in the library and in the editor, and compares their screens every so many ticks.
void expectSameScreens(const Project& project, const Replay& replay, int every)
{
    const GameFiles files = gameFilesOf(project);
    const QImage atlas = QImage::fromData(files["atlas.png"]);
    const LibraryGame game(files);
    ASSERT_EQ(game.startReplay(replayText(replay)), TilestrideOk) << tilestrideError();
    tilestride::Run run = must(tilestride::Run::of(project, replay));
    SheetImages images;
    GamePainter editor(images);
    for (qint64 tick = 0; tick <= run.length(); tick += every) {
        run.seek(tick);
        while (game.state().tick < run.state().tick)
            game.tick(tilestrideReplayButtons(game.get()));
        const TilestrideState state = game.state();
        QImage ours(state.viewWidth, state.viewHeight, QImage::Format_RGB32);
        QImage theirs = ours;
        ours.fill(QColor(QRgb(state.background)));
        QPainter painter(&ours);
        for (const TilestrideSprite& sprite : game.sprites()) {
            painter.setOpacity(sprite.alpha / 255.0);
            painter.drawImage(sprite.x, sprite.y, atlas, sprite.atlasX, sprite.atlasY, sprite.width, sprite.height);
        }
        QPainter other(&theirs);
        editor.paint(other, theirs.rect(), run, {}, {});
        ASSERT_EQ(wrongPixels(ours, theirs), 0) << run.level().name.toStdString() << ", tick " << tick;
    }
}

/// The editor marks objects that have no art, which a game does not.
Project withoutUnseenObjects(Project project)
{
    for (const Level& level : Table<Level>(project.levels))
        forEachLayer(project.levels.edit(level.id).layers, [](Layer& layer) {
            if (layer.objects())
                layer.objects()->objects.removeIf(
                    [](const MapObject& object) { return !object.sprite && object.role == Role::Goal; });
        });
    return project;
}

TEST(LibraryScreens, AreThoseOfTheEditorsPlayThroughoutTheSamples)
{
    for (const QString name : {"cliffs", "courtyard", "isles"}) {
        const Project project = must(readProject(sampleMap(name + ".tilestride"))).project;
        Replay replay = must(readReplay(sampleMap(name + ".replays/finish.replay")));
        expectSameScreens(project, replay, name == "cliffs" ? 61 : 23);
        replay.mobs = true;
        expectSameScreens(project, replay, 173);
    }
}

TEST(LibraryScreens, ShowWhatIsTakenOpenedAndPushedAndTheLevelBeside)
{
    Replay replay{"Yard", {0, 2}, true};
    for (const auto& [input, ticks] : {std::pair<Input, int>(ButtonUp, 24),
                                       {ButtonDown, 22},
                                       {ButtonRight, 110},
                                       {ButtonDown, 12},
                                       {ButtonRight, 50},
                                       {ButtonUp, 12},
                                       {ButtonRight, 70}})
        replay.inputs.insert(replay.inputs.end(), ticks, input);
    const Project yard = withoutUnseenObjects(frozenYard());
    EXPECT_EQ(endOfReplay(yard, replay).level(), 1);
    expectSameScreens(yard, replay, 3);
    const Project world = must(readProject(sampleMap("world.tilestride"))).project;
    for (const Level& level : world.levels)
        expectSameScreens(
            world, {level.name, LevelView(world, level.id).playStart(), true, std::vector<quint8>(80, ButtonUp)}, 40);
}

std::vector<Project> projectsOfEveryKind()
{
    std::vector<Project> projects{frozenYard()};
    for (const QString name : {"world", "cliffs", "courtyard", "isles"})
        projects.push_back(must(readProject(sampleMap(name + ".tilestride"))).project);
    for (const QString name : {"8/grove", "9/garden", "10/keep"})
        projects.push_back(
            must(readProject(TILESTRIDE_SOURCE_DIR "/tests/formats/version_" + name + ".tilestride")).project);
    return projects;
}

TEST(MapsForEngines, LookLikeTheLevelAtAnyTimeAndNeedNothingOutsideTheirFolder)
{
    for (const Project& project : projectsOfEveryKind()) {
        const TempFolder folder;
        const QString suffix = project.levels.size() % 2 == 0 ? "tmx" : "tmj";
        exportMap(project, {.format = suffix, .path = folder.path(), .allLevels = true, .forEngines = true});
        EXPECT_EQ(folder.names().size(), 2 * project.levels.size());
        for (const Level& level : project.levels) {
            const Project read = folder.open(level.name + u'.' + suffix, {.followDoors = false});
            SheetImages images;
            for (const qint64 time : {0, 710, 4321})
                EXPECT_EQ(wrongPixels(must(renderLevel(read, read.startLevel, images, {}, 1, time)),
                                      must(renderLevel(project, level.id, images, {}, 1, time))),
                          0)
                    << level.name.toStdString() << " at " << time;
            for (const Sheet& sheet : read.sheets)
                EXPECT_THAT(sheet.image, Mentions(folder.path()));
            const LevelView view(project, level.id);
            const Grid& collision = tileLayerNamed(firstLevel(read).layers, "collision")->tiles()->cells;
            forEachCell(level.bounds(), [&](Cell cell) { ASSERT_EQ(bool(collision.at(cell)), view.isSolid(cell)); });
        }
    }
}

TEST(MapsForEngines, KeepObjectsWithTheirPropertiesAndSayWhatHidesTheHero)
{
    const TempFolder folder;
    exportMap(frozenYard(), {.format = "tmj", .path = folder.path("Yard.tmj"), .forEngines = true});
    const Project read = folder.open("Yard.tmj", {.followDoors = false});
    QStringList above;
    forEachLayer(firstLevel(read).layers,
                 [&](const Layer& layer) { above << (layer.aboveHero ? QStringList{layer.name} : QStringList()); });
    EXPECT_THAT(above, testing::ElementsAre("tops", "canopy"));
    const Table<MapObject>& objects = layerNamed(firstLevel(read).layers, "things")->objects()->objects;
    EXPECT_EQ(objects.size(), 7);
    const MapObject* coin = objects.findIf([](const MapObject& object) { return object.type == "Coin"; });
    ASSERT_TRUE(coin && coin->sprite);
    EXPECT_EQ(coin->name, "A \"coin\" <&> 100%/é");
    EXPECT_EQ(coin->mechanics.gives, (Items{{"coin", 1}}));
    EXPECT_EQ(findProperty(coin->properties, "note")->value, "one\ntwo \\ \" ]");
    EXPECT_EQ(firstLevel(read).doors.at(0).exit.entry, Cell(1, 1));
}

TEST(MapsForEngines, AnimationsThatCannotShareACellAreNamedAndStayShort)
{
    Project project = frozenYard();
    for (Frame& frame : project.sprites.edit(project.sprites.at(3).id).frames)
        frame.durationMs = 60'000;
    const TempFolder folder;
    EXPECT_THAT(codesOf(exportMap(project, {.format = "tmj", .path = folder.path("a.tmj"), .forEngines = true}).losses),
                testing::Contains("animation-lost"));
    EXPECT_LT(QImage(folder.path("a.plain.png")).width(), 1000);
}

TEST(MapsForEngines, AHiddenObjectKeepsItsPictureAndIsNotDrawn)
{
    Project project = frozenYard();
    Table<MapObject>& objects = project.levels.edit(project.startLevel).layers[2].objects()->objects;
    for (const ObjectId id : objects.ids())
        objects.edit(id).visible = false;
    const TempFolder folder;
    const WritePlan plan = exportMap(project, {.format = "tmj", .path = folder.path("a.tmj"), .forEngines = true});
    EXPECT_THAT(plan.losses, testing::Contains(testing::Field(&Problem::message, Mentions("hidden objects"))));
    const Project read = folder.open("a.tmj", {.followDoors = false});
    EXPECT_TRUE(layerNamed(firstLevel(read).layers, "things")->objects()->objects.findIf([](const MapObject& object) {
        return object.sprite && !object.visible;
    }));
    SheetImages images;
    EXPECT_EQ(wrongPixels(must(renderLevel(read, read.startLevel, images)),
                          must(renderLevel(project, project.startLevel, images))),
              0);
    expectSameScreens(withoutUnseenObjects(project), {"Yard", {0, 2}}, 1);
}

TEST(GodotScenes, SpellUsersTextAsTextAndNameNodesAsGodotAllows)
{
    const TempFolder folder;
    exportMap(frozenYard(), {.format = "godot", .path = folder.path(), .allLevels = true});
    const QString scene = folder.read("Yard.tscn");
    for (const char* part :
         {R"([node name="A _coin_ <&> 100__é" type="Area2D" parent="Sorted/things" groups=["Coin"]])",
          R"(metadata/properties = {"note":"one\ntwo \\ \" ]","worth a lot":2.5})",
          R"([node name="Tree 2" type="Area2D")", R"([node name="collision 2" type="TileMapLayer" parent="."])",
          R"(metadata/scene = "Hive.tscn")", "animation_frame_1/duration = 0.200",
          "physics_layer_0/polygon_0/points = PackedVector2Array(-16, -16, 16, -16, 16, 16, -16, 16)"})
        EXPECT_THAT(scene, Mentions(part));
}

} // namespace

} // namespace tilestride
