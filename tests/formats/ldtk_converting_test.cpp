#include "core/edits/level_edits.h"
#include "core/edits/set_up.h"
#include "core/edits/type_edits.h"
#include "core/formats/map_format.h"
#include "core/model/record_copier.h"
#include "tests/support/ldtk_saving.h"

namespace tilestride {

namespace {

using testing::IsEmpty;

TEST_F(LdtkSaving, ItGoesThroughAProjectAndBackToAnotherFolder)
{
    Project imported;
    must(copyLevels(imported, saved, saved.levels.ids()));
    must(tilestride::writeProject(imported, folder.path("game.tilestride")));
    const Project project = folder.open("game.tilestride");
    EXPECT_THAT(exportMap(project, {"ldtk", folder.path("again.ldtk")}).losses, IsEmpty());
    EXPECT_EQ(folder.read("again.ldtk"), original);
    exportMap(project, {"ldtk", folder.path("far/again.ldtk")});
    expectSound("far/again.ldtk");
    EXPECT_THAT(folder.read("far/again.ldtk"),
                testing::AllOf(Mentions("\"../sounds/a.ogg\""), testing::Not(Mentions("\"sounds/")),
                               testing::Not(Mentions("\"stones.png"))));
}

TEST_F(LdtkSaving, ItConvertsToEveryOtherFormatWithItsKeysAndWays)
{
    applySetUp(state, proposeSetUp(state.project, state.level));
    state.project.startLevel = saved.levels.at(1).id;
    for (const MapFormat& format : mapFormats())
        if (format.isExported && !format.writesOnlyItsOwn && format.id != "u4") {
            EXPECT_EQ(
                exportMap(state.project,
                          {format.id, folder.path(format.isGameFolder ? "game" : "out." + format.suffixes.first())})
                    .project.objectTypes,
                state.project.objectTypes);
        }
    const Project tiled = folder.open("out.tmx");
    EXPECT_EQ(firstLevel(tiled).doors.at(0).exit.levelName, "Attic");
    EXPECT_LE(differenceBetween(pictureOfNth(tiled, 0), pictureOfNth(saved, 1)), 2);
    EXPECT_THAT(folder.read("out.json"), Mentions("\"needs\""));
}

TEST_F(LdtkSaving, TheSamplesExportWithTheirPicturesAndTheirPlay)
{
    folder.copySamples();
    for (const char* name : {"world", "cliffs"}) {
        saved = folder.open(name + QString(".tilestride"));
        for (const LevelId level : saved.levels.ids())
            forEachLayer(saved.levels.edit(level).layers, [](Layer& layer) { layer.byDepth = false; });
        const WritePlan bare = must(planExport(saved, saved.startLevel, {"ldtk", folder.path("out.ldtk")}));
        EXPECT_THAT(codesOf(bare.losses), testing::Contains("needs-legend"));
        EXPECT_EQ(exportMap(saved, {"ldtk", folder.path("out.ldtk"), true}).files.front().bytes,
                  bare.files.front().bytes);
        const Project again = folder.open("out.ldtk");
        ASSERT_EQ(again.levels.ids(), saved.levels.ids());
        for (int position = 0; position < saved.levels.size(); ++position) {
            const LevelView before(saved, saved.levels.at(position).id);
            const LevelView after(again, before.level().id);
            EXPECT_LE(differenceBetween(pictureOfNth(again, position), pictureOfNth(saved, position)), 3)
                << before.level().name.toStdString();
            EXPECT_EQ(after.start(), before.start());
            forEachCell(before.level().bounds(),
                        [&](Cell cell) { ASSERT_EQ(after.passageAt(cell), before.passageAt(cell)); });
        }
    }
}

} // namespace

} // namespace tilestride
