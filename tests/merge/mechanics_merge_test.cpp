#include "core/formats/project/project_file.h"
#include "core/merge/merge.h"
#include "core/merge/project_merge.h"
#include "tests/support/quests.h"

#include <gmock/gmock.h>

namespace tilestride {
namespace {

Mechanics& mechanicsOfFloor(Project& project)
{
    Legend& legend = project.legends.edit(project.legends.at(0).id);
    return legend.tiles.edit(tileOfSymbol(legend, '.')).mechanics;
}

Project withFloorThat(Project project, const Mechanics& mechanics)
{
    mechanicsOfFloor(project) = mechanics;
    return project;
}

TEST(MergedMechanics, EachSideMaySetOtherMechanicsOfOneTile)
{
    const Project base = questProject({{"S.G"}});
    const Mechanics ours{.gives = {{"coin", 2}}, .toggles = "red", .slides = true, .block = true, .says = "Hello"};
    const Mechanics theirs{.needs = {{"key", 1}},
                           .spends = true,
                           .oneWay = Direction::Down,
                           .carries = Direction::Left,
                           .plate = "crates",
                           .solid = true};
    Mechanics both = theirs;
    both.gives = ours.gives;
    both.toggles = ours.toggles;
    both.slides = ours.slides;
    both.block = ours.block;
    both.says = ours.says;

    MergedProject merged = must(mergeProjects(base, withFloorThat(base, ours), withFloorThat(base, theirs)));
    EXPECT_THAT(merged.conflicts, testing::IsEmpty());
    EXPECT_EQ(mechanicsOfFloor(merged.project), both);
}

TEST(MergedTargets, EachSideMayAddOneAndTheFileKeepsTheLaterVersion)
{
    const Project base = questProject({{"S.G"}});
    Project ours = base;
    Project theirs = base;
    ours.exports = {{.format = "game", .path = "/a/game", .allLevels = true}};
    theirs.exports = {{.format = "godot", .path = "/a/levels", .allLevels = true}};
    theirs.gameCommand = "love .";
    const MergedProject merged = must(mergeProjects(base, ours, theirs));
    EXPECT_THAT(merged.conflicts, testing::IsEmpty());
    EXPECT_THAT(merged.project.exports, testing::UnorderedElementsAre(ours.exports[0], theirs.exports[0]));
    EXPECT_EQ(merged.project.gameCommand, "love .");

    const auto fileOf = [](const Project& project) {
        return FileContent{"/a/a.tilestride", projectText(project, "/a/a.tilestride")};
    };
    ASSERT_TRUE(fileOf(base).bytes.startsWith("tilestride 3\n"));
    EXPECT_TRUE(must(mergeFiles(fileOf(base), fileOf(base), fileOf(theirs))).text.startsWith("tilestride 11\n"));
}

TEST(MergedMechanics, EachSideMayShapeATileAndGiveAnAbility)
{
    const Project base = questProject({{"S.G"}}, Movement::Platformer);
    Project ours = withFloorThat(base, {.slope = Slope{0, 0.5}, .launches = 4});
    Project theirs = withFloorThat(base, {.collision = {{0, 0, 0.5, 0.5}}, .crumbles = 1});
    questLevel(ours, 0).settings.abilities = {{"boots", {{"airJumps", 1}}}};
    questLevel(theirs, 0).settings.tuning.coyoteSeconds = 0.25;

    MergedProject merged = must(mergeProjects(base, ours, theirs));
    EXPECT_THAT(merged.conflicts, testing::IsEmpty());
    EXPECT_EQ(mechanicsOfFloor(merged.project),
              (Mechanics{.slope = Slope{0, 0.5}, .collision = {{0, 0, 0.5, 0.5}}, .launches = 4, .crumbles = 1}));
    EXPECT_EQ(firstLevel(merged.project).settings.abilities, firstLevel(ours).settings.abilities);
    EXPECT_EQ(firstLevel(merged.project).settings.tuning, firstLevel(theirs).settings.tuning);
}

TEST(MergedMechanics, TwoCountsOfOneNeedConflict)
{
    const Project base = withFloorThat(questProject({{"S.G"}}), {.needs = {{"key", 1}}});
    const MergedProject merged = must(mergeProjects(base, withFloorThat(base, {.needs = {{"key", 2}}}),
                                                    withFloorThat(base, {.needs = {{"key", 3}}})));
    EXPECT_THAT(merged.conflicts, testing::SizeIs(1));
}

} // namespace
} // namespace tilestride
