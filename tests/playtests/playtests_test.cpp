#include "core/edits/level_edits.h"
#include "core/formats/replay/replay_file.h"
#include "core/playtests/heat_map.h"
#include "core/playtests/notes.h"
#include "tests/support/platformers.h"

#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

using testing::ElementsAre;

Run runOf(const Project& project, const std::vector<std::pair<Input, int>>& holds)
{
    Run run(project, project.startLevel, std::nullopt, true);
    for (const auto& [input, ticks] : holds)
        for (int tick = 0; tick < ticks; ++tick)
            run.play(input);
    return run;
}

class Playtests : public testing::Test {
protected:
    QString save(const QString& name, const Replay& replay) const { return folder.write(name, replayText(replay)); }
    [[nodiscard]] std::vector<ReplayTest> verify() const { return verifyReplays(project, suiteOf(project, home)); }
    [[nodiscard]] Note fileAtTheKey() const
    {
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::red);
        return must(fileNote(home, runOf(project, {{ButtonRight, 24}}), " A \"gap\" <here>\n%1 ", picture));
    }

    TempFolder folder;
    QString home = folder.path("game.tilestride");
    Project project = platformerProject({{"S.k.....G", "#########"}});
};

RC_GTEST_PROP(Paths, AreReadBackAsTheyWereRecorded, (quint32 seed))
{
    const Project project = randomPlatformer(seed);
    QRandomGenerator random(seed);
    std::vector<std::pair<Input, int>> holds(60);
    std::ranges::generate(holds,
                          [&] { return std::pair(Input(random.bounded(int{ButtonNoClip})), random.bounded(30)); });
    const tilestride::Run run = runOf(project, holds);
    const Replay replay = run.replay();
    RC_ASSERT(must(parseReplay({"a.replay", replayText(replay)})) == replay);
    RC_ASSERT(std::ranges::count(replay.path, true, &Waypoint::dies) == run.state().deaths);
    RC_ASSERT(replay.path.back().cell == run.place().cell);
}

TEST_F(Playtests, TheSuiteIsTheFolderAndTheLooseReplaysOfThisProject)
{
    Replay replay = runOf(project, {}).replay();
    const QStringList own{save("game.replays/deep/a.REPLAY", replay), save("b.replay", replay)};
    replay.level = "Another game's";
    save("c.replay", replay);
    EXPECT_EQ(suiteOf(project, home), own);
}

TEST_F(Playtests, AReplayThatDiffersSaysWhereItFirstLeavesItsPath)
{
    const QString path = save("game.replays/win.replay", runOf(project, {{ButtonRight, 90}}).replay());
    EXPECT_EQ(verify().at(0).outcome, ReplayTest::Passes);
    questLevel(project, 0).settings.tuning.runSpeed = 12;
    EXPECT_EQ(verify().at(0).outcome, ReplayTest::Passes) << "being sooner is no difference";

    paintKey(project, {5, 0}, KeyKind::Symbol, '#');
    const ReplayTest blocked = verify().at(0);
    EXPECT_EQ(blocked.outcome, ReplayTest::Fails);
    EXPECT_EQ(blocked.divergence.value().last.cell, Cell(4, 0));
    EXPECT_THAT(blocked.message, Mentions("he went on to (5, 0), and now he stays there"));
    paintKey(project, {5, 0}, KeyKind::Symbol, '~');
    EXPECT_THAT(verify().at(0).message, Mentions("now he dies at (5, 0)"));

    must(acceptReplay(project, path));
    EXPECT_EQ(verify().at(0).outcome, ReplayTest::Passes);
}

TEST_F(Playtests, AnotherWayToTheSameEndPassesAndIsMentioned)
{
    project = platformerProject({{".........", "S.......G", "#########"}});
    save("a.replay", runOf(project, {{ButtonRight, 90}}).replay());
    paintKey(project, {3, 1}, KeyKind::Symbol, 'u');
    EXPECT_EQ(summaryOf(verify()), "1 replay: 1 passes by another path");
    EXPECT_FALSE(verify().at(0).isBad());
}

TEST_F(Playtests, WhatCannotBeVerifiedNeverPasses)
{
    Replay replay = runOf(project, {{ButtonRight, 20}}).replay();
    replay.path.clear();
    save("game.replays/1.replay", replay);
    replay.end.reset();
    save("game.replays/2.replay", replay);
    folder.write("game.replays/3.replay", "<<<<<<< HEAD");
    EXPECT_EQ(summaryOf(verify()), "3 replays: 1 passes, 2 cannot be verified");
}

TEST_F(Playtests, TheHeatMapCountsWhereTheyWentAndDiedWhenTheyPlayed)
{
    project = platformerProject({{"S..~.", "#####"}});
    save("a.replay", runOf(project, {{ButtonRight, 25}}).replay());
    save("b.replay", runOf(project, {{ButtonRight, 22}}).replay());
    save("c.replay", runOf(project, {{ButtonRight, 8}}).replay());
    paintKey(project, {1, 0}, KeyKind::Symbol, '#');
    const HeatMap heat(project, verify());
    EXPECT_EQ(heat.at(project.startLevel, {1, 0}), (HeatMap::Counts{3, 0}));
    EXPECT_EQ(heat.at(project.startLevel, {3, 0}), (HeatMap::Counts{2, 2}));
    EXPECT_EQ(heat.at(project.startLevel, {4, 0}), HeatMap::Counts());
}

TEST_F(Playtests, ANoteKeepsItsMoment)
{
    const Note note = fileAtTheKey();
    EXPECT_EQ(note.text, "A \"gap\" <here>\n%1");
    EXPECT_EQ(note.items, (Items{{"key", 1}}));
    EXPECT_THAT(readNotes(home).all, ElementsAre(note));
    EXPECT_EQ(QImage(note.picturePath()).pixelColor(0, 0), Qt::red);
    EXPECT_THAT(QString(must(readFile(note.path))), testing::Not(Mentions(folder.path())));

    addDrawnLevel(project, "Other", {"."});
    questLevel(project, 0).name = "Renamed";
    const NoteMoment moment = must(momentOf(project, note));
    EXPECT_TRUE(moment.isReplayed);
    EXPECT_EQ(moment.run.state().tick, 24);
    EXPECT_EQ(moment.run.place(), (Place{project.startLevel, {3, 0}}));

    must(setResolved(note.path, true));
    EXPECT_TRUE(readNotes(home).all.at(0).resolved);
}

TEST_F(Playtests, ANoteStaysWithItsCellWhenTheLevelGrows)
{
    const Note note = fileAtTheKey();
    EditState state{.project = project, .level = project.startLevel};
    must(reframeLevel(state, {-2, -1, 11, 3}));
    const NoteMoment moment = must(momentOf(state.project, note));
    EXPECT_TRUE(moment.isReplayed);
    EXPECT_EQ(moment.run.place().cell, Cell(5, 1));
    EXPECT_EQ(moment.run.game().itemsOf(moment.run.state().ledger), note.items);
}

TEST_F(Playtests, ANoteWhoseReplayNoLongerLeadsThereOpensOnItsCellWithItsItems)
{
    const Note note = fileAtTheKey();
    Replay replay = must(readReplay(note.replayPath()));
    replay.corners.clear();
    must(writeFiles({{note.replayPath(), replayText(replay)}}));
    EditState state{.project = project, .level = project.startLevel};
    must(reframeLevel(state, {-2, -1, 11, 3}));
    const NoteMoment moment = must(momentOf(state.project, note));
    EXPECT_FALSE(moment.isReplayed);
    EXPECT_EQ(moment.run.place().cell, Cell(5, 1));
    EXPECT_EQ(moment.run.game().itemsOf(moment.run.state().ledger), note.items);
}

TEST_F(Playtests, AReplayFollowsALevelThatGrowsUnlessItIsOlderThanItsCorners)
{
    Replay replay = runOf(project, {{ButtonRight, 200}}).replay();
    save("game.replays/a.replay", replay);
    replay.corners.clear();
    save("game.replays/b.replay", replay);
    EditState state{.project = project, .level = project.startLevel};
    must(reframeLevel(state, {-2, -1, 11, 3}));
    project = state.project;
    const std::vector<ReplayTest> tests = verify();
    EXPECT_EQ(tests.at(0).outcome, ReplayTest::Passes);
    EXPECT_EQ(tests.at(0).walked.front().cell, Cell(2, 1));
    EXPECT_EQ(tests.at(1).outcome, ReplayTest::Fails);
}

TEST_F(Playtests, ADamagedNoteIsNamedAndTheOthersAreRead)
{
    const Note note = fileAtTheKey();
    const QString damaged = folder.write("game.notes/b.note", R"({"note": 1, "cell": "here"})");
    const Notes notes = readNotes(home);
    EXPECT_THAT(notes.all, ElementsAre(note));
    EXPECT_EQ(notes.unreadable.at(0).file, damaged);
}

} // namespace
} // namespace tilestride
