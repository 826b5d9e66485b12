#include "core/edits/level_edits.h"
#include "core/formats/replay/replay_file.h"
#include "core/play/motion_compiler.h"
#include "core/play/recording.h"
#include "core/runtime/sights.h"
#include "core/runtime/speed_fields.h"
#include "tests/support/library.h"
#include "tests/support/platformers.h"
#include "tests/support/tilings.h"
#include <QJsonDocument>
#include <QStringEncoder>
#include <random>

namespace tilestride {

namespace {

using testing::ElementsAre;

/// Plays random buttons in both, and holds all that a game can ask for against the editor's.
void expectSamePlay(const Project& project, quint32 seed)
{
    const LibraryGame game(project);
    ASSERT_EQ(game.status, TilestrideOk) << tilestrideError();
    tilestride::Run run(project, project.startLevel, std::nullopt, true);
    std::mt19937 random(seed);
    Input input = 0;
    for (int tick = 0; tick < 600; ++tick) {
        input = random() % 12 == 0 ? random() % 128 & ~ButtonNoClip : input;
        run.play(input);
        game.tick(input);
        const GameState& theirs = run.state();
        const TilestrideState ours = game.state();
        ASSERT_EQ(std::tuple(ours.level, Point{ours.exactX, ours.exactY}, Point{ours.cameraX, ours.cameraY},
                             ours.deaths, ours.finished != 0, ours.tick),
                  std::tuple(theirs.level(), theirs.hero.position, cameraOf(run.game().world(), theirs), theirs.deaths,
                             theirs.isFinished(), theirs.tick))
            << "seed " << seed << ", tick " << tick;
        ASSERT_EQ(game.carried(), run.game().itemsOf(theirs.ledger));
        ASSERT_EQ(tilestrideWords(game.get()), wordsFor(run.game().world(), theirs));
    }
}

TEST(Library, PlaysRandomPlatformersTickForTickAsTheEditorDoes)
{
    for (quint32 seed = 0; seed < 40; ++seed)
        expectSamePlay(randomPlatformer(seed, seed % 4 == 0 ? Movement::Walk : Movement::Platformer), seed);
}

TEST(Library, PlaysJoinedQuestsOnEveryLatticeAsTheEditorDoes)
{
    for (quint32 seed = 0; seed < 40; ++seed) {
        const QString symbols = "........#kLKcPfwtRBv>i<^CopDm";
        Project project = questProject({randomRows(seed, {6, 6}, symbols), randomRows(~seed, {6, 6}, symbols)},
                                       seed % 2 ? Movement::Walk : Movement::Step);
        for (const int level : {0, 1}) {
            questLevel(project, level).settings.tiling = seed % 3 == 0 ? tilingBy(seed / 3) : Tiling();
            questLevel(project, level).settings.place = QPoint(level * 6 * 32, 0);
        }
        questLevel(project, 0).doors.add({{}, {0, 0, 1, 6}, {project.levels.at(1).id, "B", Cell(3, 3)}});
        expectSamePlay(project, seed);
    }
}

TEST(Library, TakesEveryTuningThatALevelCanHave)
{
    for (const TuningField& field : tuningFields) {
        for (const double value : {field.least, field.most}) {
            const Speeds speeds = speedsOf(changed({}, {{field.name, value}}));
            for (const SpeedField& number : speedFields)
                EXPECT_THAT(speeds.*number.value, testing::AllOf(testing::Ge(number.least), testing::Le(number.most)))
                    << field.name;
        }
    }
    EXPECT_EQ(sizeof(Speeds), speedFields.size() * sizeof(int));
}

/// All but the steps, as "kind name amount (x, y)".
QStringList eventsOf(const LibraryGame& game, Input input, int ticks)
{
    static const QStringList kinds{"stepped", "took", "item",   "pushed", "checkpoint", "jumped",
                                   "landed",  "door", "broken", "died",   "entered",    "finished"};
    QStringList told;
    for (int tick = 0; tick < ticks; ++tick)
        for (const TilestrideEvent& event : game.tick(input))
            if (event.kind != TilestrideStepped)
                told << fmt("%1 %2 %3 %4 %5", kinds[event.kind], QString(event.name), QString(event.object),
                            event.amount == 0 ? QString() : toText(event.amount), Cell(event.cellX, event.cellY))
                            .simplified();
    return told;
}

TEST(Library, TellsWhatJustHappened)
{
    const LibraryGame game(frozenYard());
    EXPECT_THAT(eventsOf(game, ButtonRight, 72),
                ElementsAre("took Key (1, 2)", "item k\"ey 1 (1, 2)", "took Lock (2, 2)", "item k\"ey -1 (2, 2)",
                            "item power 1 (3, 2)", "checkpoint (5, 2)", "pushed (7, 2)"));
    ASSERT_EQ(tilestrideStart(game.get(), "yard", 0, 1, 0), TilestrideOk);
    EXPECT_THAT(eventsOf(game, ButtonUp, 12),
                ElementsAre("took A \"coin\" <&> 100%/é o1 (0, 0)", "item coin 1 (0, 0)"));
    EXPECT_THAT(eventsOf(game, ButtonDown, 58), ElementsAre("door (0, 5)", "entered Hive (1, 1)"));
    ASSERT_EQ(tilestrideStart(game.get(), nullptr, 4, 5, 0), TilestrideOk);
    EXPECT_THAT(eventsOf(game, ButtonUp, 8), ElementsAre("died (4, 4)"));
    ASSERT_EQ(tilestrideStart(game.get(), "", 9, 1, 0), TilestrideOk);
    EXPECT_THAT(eventsOf(game, ButtonRight, 8), ElementsAre("entered game (0, 1)"));
    ASSERT_EQ(tilestrideStart(game.get(), "", 9, 1, 0), TilestrideOk);
    EXPECT_THAT(eventsOf(game, ButtonUp, 30), ElementsAre("finished (9, 0)"));

    const LibraryGame side(platformerProject({{"......", "......", "......", "......", "......", "S.....", "######"}}));
    std::ignore = eventsOf(side, 0, 20);
    EXPECT_THAT(eventsOf(side, ButtonJump, 90), ElementsAre("jumped (0, 5)", "landed (0, 5)"));
}

TEST(Library, OpensWhatOnlyAFileEditedByHandHasAndFollowsOneWhoFlies)
{
    Project project = questProject({{"Sk.."}}, Movement::Fly);
    questLevel(project, 0).doors.add({{}, {3, 0, 1, 1}, {{}, "Nowhere"}, {.block = true}});
    keyedTile(project, KeyKind::Symbol, 'k').name = questLevel(project, 0).name = QString("x") + QChar(0xd800);
    const LibraryGame game(project);
    ASSERT_EQ(game.status, TilestrideOk) << tilestrideError();
    EXPECT_FALSE(game.sprites().empty());
    game.tick(ButtonRight);
    EXPECT_THAT(game.tick(ButtonRight), ElementsAre(testing::Field(&TilestrideEvent::cellX, 1)));
}

TEST(Library, ReadsTheEditorsReplaysAndWritesSomeThatTheEditorReads)
{
    const Project project = must(readProject(sampleMap("cliffs.tilestride"))).project;
    Replay replay = must(readReplay(sampleMap("cliffs.replays/finish.replay")));
    replay.items = {{"not in the game", 2}};
    const LibraryGame game(project);
    const TempFolder folder;
    ASSERT_EQ(tilestrideReadReplay(game.get(), qUtf8Printable(folder.write("é.replay", replayText(replay)))),
              TilestrideOk);
    while (tilestrideReplayButtons(game.get()) >= 0)
        game.tick(tilestrideReplayButtons(game.get()));
    EXPECT_TRUE(game.state().finished);
    EXPECT_EQ(game.carried().value("not in the game"), 2);

    ASSERT_EQ(tilestrideWriteReplay(game.get(), qUtf8Printable(folder.path("é.replay"))), TilestrideOk);
    const Replay written = must(readReplay(folder.path("é.replay")));
    EXPECT_EQ(std::tie(written.level, written.cell, written.mobs, written.inputs, written.items, written.end),
              std::tie(replay.level, replay.cell, replay.mobs, replay.inputs, replay.items, replay.end));
    EXPECT_EQ(tilestrideWriteReplay(game.get(), qUtf8Printable(folder.path("no/such.replay"))), TilestrideFileError);
    EXPECT_THAT(folder.names(), ElementsAre("é.replay"));
}

TEST(Library, AFolderAndAProgramOfItsFirstReleaseGoOnWorking)
{
    TilestrideGame* game = nullptr;
    ASSERT_EQ(tilestrideOpen(1, TILESTRIDE_SOURCE_DIR "/tests/engines/interface_1", &game), TilestrideOk)
        << tilestrideError();
    EXPECT_EQ(tilestrideReadReplay(game, TILESTRIDE_SOURCE_DIR "/tests/engines/interface_1/finish.replay"),
              TilestrideOk);
    while (tilestrideReplayButtons(game) >= 0)
        tilestrideTick(game, tilestrideReplayButtons(game));
    TilestrideState state{};
    tilestrideState(game, &state);
    tilestrideClose(game);
    EXPECT_EQ(std::tuple(state.finished, state.tick, state.cellX, state.cellY), std::tuple(1, 391, 6, 1));
    EXPECT_EQ(std::tuple(sizeof(TilestrideState), sizeof(TilestrideSprite), offsetof(TilestrideEvent, amount)),
              std::tuple(80U, 36U, 2 * sizeof(char*) + 16));
}

TEST(Library, AReplayStartsOnTheSameGroundInALevelThatHasBeenResized)
{
    const Project before = drawnProject({"....", "...."});
    const QByteArray text = replayText(tilestride::Run(before, before.startLevel, Cell(1, 1), false).replay());
    EditState edited{before, before.startLevel};
    must(reframeLevel(edited, {-3, -2, 8, 5}));
    const LibraryGame game(edited.project);
    ASSERT_EQ(game.startReplay(text), TilestrideOk) << tilestrideError();
    EXPECT_EQ(Cell(game.state().cellX, game.state().cellY), Cell(4, 3));
}

TEST(Library, AReplayMayBeSavedAsPeopleSaveText)
{
    const LibraryGame game(frozenYard());
    const QString text = "\r\n{\"replay\": 1, \"level\": \"HIVE\", \"cell\": [2, 1],\r\n\"inputs\": [[\"rd\", 3]]}\r\n";
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        ASSERT_EQ(game.startReplay(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)), TilestrideOk)
            << tilestrideError();
        EXPECT_EQ(std::pair(game.state().level, tilestrideReplayButtons(game.get())),
                  std::pair(2, TilestrideRight | TilestrideDown));
    }
}

TEST(Library, WhatIsWrongIsAStatusAndAMessageAndChangesNothing)
{
    const GameFiles files = gameFilesOf(frozenYard());
    const auto openedWith = [&](const QString& name, const QByteArray& from, const QByteArray& to) {
        GameFiles altered = files;
        altered[name].replace(from, to);
        const LibraryGame game(altered);
        return std::pair(game.status, QString(tilestrideError()));
    };
    using testing::Pair;
    EXPECT_THAT(openedWith("game.json", "\"game\": 1", "\"game\": 2"),
                Pair(TilestrideWrongVersion, Mentions("version 2")));
    EXPECT_THAT(openedWith("game.json", "\"start\":", "start:"),
                Pair(TilestrideBadFile, Mentions("game.json:3: this is not JSON")));
    EXPECT_THAT(openedWith("game.json", "runtime/Hive", "runtime/Gone"),
                Pair(TilestrideFileError, Mentions("runtime/Gone.json")));
    EXPECT_THAT(openedWith("game.json", "runtime/Hive", "../Hive"),
                Pair(TilestrideBadFile, Mentions("inside the folder")));
    EXPECT_THAT(openedWith("game.json", "runtime/Hive", "Hive"),
                Pair(TilestrideBadFile, Mentions("not a level for the runtime")));
    EXPECT_THAT(openedWith("runtime/Yard.json", "\"size\": [10,6]", "\"size\": [11,6]"),
                Pair(TilestrideBadFile, Mentions("Yard.json: \"ground\"")));

    TilestrideGame* unopened = nullptr;
    EXPECT_EQ(tilestrideOpen(TILESTRIDE_INTERFACE + 1, "anywhere", &unopened), TilestrideWrongVersion);
    EXPECT_EQ(tilestrideOpen(TILESTRIDE_INTERFACE, "nowhere", &unopened), TilestrideFileError);
    EXPECT_EQ(tilestrideOpen(TILESTRIDE_INTERFACE, nullptr, &unopened), TilestrideMisuse);
    EXPECT_EQ(tilestrideTick(unopened, 0), TilestrideMisuse);

    const LibraryGame game(files);
    game.tick(ButtonDown);
    EXPECT_EQ(tilestrideStart(game.get(), "Attic", -1, -1, 1), TilestrideNoSuchLevel);
    EXPECT_EQ(tilestrideStart(game.get(), "Hive", 5, 0, 1), TilestrideMisuse);
    EXPECT_EQ(tilestrideTick(game.get(), 128), TilestrideMisuse);
    EXPECT_EQ(game.startReplay(R"({"replay": 1, "level": "Yard", "cell": [0, 0], "inputs": [["Q", 1]]})"),
              TilestrideBadFile);
    EXPECT_EQ(
        game.startReplay(R"({"replay": 1, "level": "Yard", "cell": [0, 0], "inputs": [["", 5000000], ["", 5000000]]})"),
        TilestrideBadFile);
    EXPECT_EQ(game.startReplay(QByteArray(1'000'000, '[')), TilestrideBadFile);
    EXPECT_EQ(game.state().tick, 1);
    EXPECT_STREQ(tilestrideLevelName(game.get(), 99), "");
}

/// Under the sanitizers, TILESTRIDE_WORLDS=100000 tries more.
TEST(Library, AFolderWithAnyNumberChangedIsRefusedOrPlaysWithinItsAtlas)
{
    static const QRegularExpression number(R"(-?\d+)");
    const std::array folders{gameFilesOf(frozenYard()), gameFilesOf(randomPlatformer(3)),
                             gameFilesOf(randomPlatformer(8))};
    const QStringList odd{"-1",         "0",          "1",           "2",         "7",
                          "4096",       "16384",      "65535",       "268435456", "-268435456",
                          "1073741824", "2147483647", "-2147483648", "null",      "[]"};
    std::mt19937 random(1);
    std::map<bool, int> tally;
    for (int round = 0; round < std::max(600, qEnvironmentVariableIntValue("TILESTRIDE_WORLDS")); ++round) {
        GameFiles files = folders[round % folders.size()];
        const QStringList names = files.keys().filter("runtime/");
        QByteArray& bytes = files[names[random() % names.size()]];
        for (unsigned changes = 1 + random() % 2; changes > 0; --changes) {
            const QRegularExpressionMatch found = number.match(QString::fromLatin1(bytes), random() % bytes.size());
            if (found.hasMatch())
                bytes.replace(found.capturedStart(), found.capturedLength(), odd[random() % odd.size()].toLatin1());
        }
        const LibraryGame game(files);
        ++tally[game.status == TilestrideOk];
        const QJsonValue atlas = QJsonDocument::fromJson(files["game.json"])["atlasSize"];
        for (int turn = 0; game.status == TilestrideOk && turn < 8; ++turn) {
            if (turn % 4 == 0)
                tilestrideStart(game.get(),
                                tilestrideLevelName(game.get(), random() % tilestrideLevelCount(game.get())), -1, -1,
                                1);
            for (int tick = 0, input = random() % 128; tick < 20; ++tick)
                game.tick(turn == 3 ? input : input & ~ButtonNoClip);
            for (const TilestrideSprite& sprite : game.sprites())
                ASSERT_TRUE(QRect(0, 0, atlas[0].toInt(), atlas[1].toInt())
                                .contains(QRect(sprite.atlasX, sprite.atlasY, sprite.width, sprite.height)));
        }
    }
    EXPECT_GT(std::min(tally[true], tally[false]), 100);
}

} // namespace

} // namespace tilestride
