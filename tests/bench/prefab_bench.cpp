#include "core/edits/copy_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/prefab_editing.h"
#include "core/edits/prefab_edits.h"
#include "tests/bench/bench.h"
#include "tests/bench/measures.h"

namespace tilestride {

namespace {

/// Houses of 6×6 cells, each with a door.
EditState townOf(int houses)
{
    EditState state;
    needed(addLevel(state, {.name = "Town", .size = {512, 512}}));
    TileLayer& ground = *editLevel(state).layers.front().tiles();
    state.layer = editLevel(state).layers.front().id;
    ground.cells.fill({1, 1, 6, 6}, CellContent(state.project.legends[ground.legend].tiles.at(4).id));
    editLevel(state).doors.add({{}, rectOf({3, 6}), {state.level, "Town"}});
    state.selection = QRect(1, 1, 6, 6);
    const PrefabId house = needed(makePrefab(state, "House"));
    for (int number = 1; number < houses; ++number)
        needed(placeCopy(state, house, Cell(number % 50, number / 50) * 10 + Cell(3, 3)));
    state.copy = editLevel(state).copies.at(0).id;
    return state;
}

} // namespace

void benchPrefabs(Bench& bench)
{
    const std::array towns{townOf(200), townOf(2000)};
    const auto compare = [&](const QString& work, const std::function<void(EditState)>& step) {
        const auto [few, many] = medianTimes(5, [&](int which) { step(towns.at(which)); });
        bench.rows.push_back({work, many, "ms", "200 copies", few, Row::Within, 12});
    };
    compare("Editing a prefab with 2,000 copies", [](EditState before) {
        before.editsPrefab = true;
        EditState after = before;
        editLevel(after).layers.front().tiles()->cells.set({2, 2}, {});
        finishStepForPrefabs(before, after);
    });
    compare("Moving one of 2,000 copies", [](EditState state) { needed(moveCopy(state, {1, 1})); });
}

} // namespace tilestride
