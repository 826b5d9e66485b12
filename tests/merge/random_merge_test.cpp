#include "core/merge/project_merge.h"
#include "core/review/clashes.h"
#include "core/review/taking.h"
#include "tests/support/files.h"
#include "tests/support/random_edits.h"
#include "tests/support/villages.h"

namespace tilestride {
namespace {

TEST(RandomMerges, ConflictWhicheverSideIsOursAndEachPlaceTakesTheirsOrSaysWhyNot)
{
    for (int seed = 1; seed <= qMax(60, qEnvironmentVariableIntValue("TILESTRIDE_WORLDS")); ++seed) {
        SCOPED_TRACE(seed);
        QRandomGenerator random(seed);
        const Project base = editedAtRandom(villageWithAHut().project, random.bounded(8), random);
        const Project left = editedAtRandom(base, 1 + random.bounded(6), random);
        const Project right = editedAtRandom(base, 1 + random.bounded(6), random);
        const Conflicts conflicts = must(mergeProjects(base, left, right)).conflicts;
        EXPECT_EQ(conflicts.empty(), must(mergeProjects(base, right, left)).conflicts.empty());
        const Clashes clashes =
            Clashes::of(must(mergeProjects(base, left, right, OurDeletions::Win)).project,
                        must(mergeProjects(base, right, left, OurDeletions::Win)).project, conflicts, {});
        for (int place = 0; place < std::ssize(clashes.places); ++place) {
            EditState state{clashes.ours};
            if (const Status taken = takeParts(state, clashes.theirs, clashes.partsOf(place)); !taken) {
                EXPECT_THAT(taken.error().code,
                            testing::AnyOf("in-use", "last-layer", "last-level", "name-taken", "gone"));
            }
        }
    }
}

} // namespace
} // namespace tilestride
