#include "core/document/journal.h"
#include "core/document/journal_file.h"
#include "core/edits/copy_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_arranging.h"
#include "core/edits/level_edits.h"
#include "core/edits/rule_presets.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"
#include "tests/support/tilings.h"
#include "tests/support/villages.h"

namespace tilestride {

namespace {

/// An editor without its window.
struct JournalledEditor {
    explicit JournalledEditor(const QString& folder) : journal(storage, folder) {}

    Document document{{}};
    Storage storage{document};
    Journal journal;
};

class Journals : public testing::Test {
protected:
    /// Leaves the journal's files as they are now, with no lock on them.
    void crash()
    {
        editor->journal.flush();
        const auto files = data.contents();
        editor.emplace(data.path());
        for (const auto& [name, bytes] : files.asKeyValueRange())
            if (!name.endsWith(".lock"))
                data.write(name, bytes);
    }

    void paint(Cell cell, Key key)
    {
        must(editor->document.edit("Paint",
                                   [&](EditState& state) { paintKey(state.project, cell, KeyKind::Number, key); }));
    }

    void recover() { must(editor->journal.recover(editor->journal.leftovers().at(0))); }

    [[nodiscard]] QByteArray textOf(const Project& project) const
    {
        QByteArray text;
        for (const FileContent& file : projectFiles(project, folder.path("any.tilestride")))
            text += file.bytes;
        return text;
    }

    TempFolder folder;
    TempFolder data;
    std::optional<JournalledEditor> editor{data.path()};
};

TEST_F(Journals, ARawMapComesBackAndItsFileIsUntouchedUntilSaved)
{
    must(editor->storage.open({folder.write("a.txt", "// mine\n01 02\n03 04\n")}));
    paint({1, 1}, 7);
    crash();
    recover();
    EXPECT_EQ(folder.read("a.txt"), "// mine\n01 02\n03 04\n");
    EXPECT_TRUE(editor->storage.isModified());
    crash();
    recover();
    must(editor->storage.save(must(editor->storage.planSave())));
    EXPECT_THAT(folder.names(), testing::ElementsAre("a.txt"));
    EXPECT_EQ(folder.read("a.txt"), "// mine\n01 02\n03 07\n");
    crash();
    EXPECT_THAT(editor->journal.leftovers(), testing::IsEmpty());
}

TEST_F(Journals, PrefabsEnumsFoldersAndTheOrderOfLevelsComeBack)
{
    must(writeProject(villageWithAHut().project, folder.path("game.tilestride")));
    must(editor->storage.open({folder.path("game.tilestride")}));
    for (const auto& change : std::vector<std::function<void(EditState&)>>{
             [](EditState& state) {
                 must(placeCopy(state, state.project.prefabs.at(0).id, {8, 4}, FlipHorizontal));
             },
             [](EditState& state) {
                 must(moveCopy(state, {1, 0}));
             },
             [](EditState& state) {
                 state.project.enums = {{"Metal", {"iron"}}};
             },
             [](EditState& state) { moveLevels(state.project, {state.level}, {}, Placing::Below, "Outside"); }}) {
        must(editor->document.edit("Edit", change));
        editor->journal.flush();
    }
    const QByteArray before = textOf(editor->document.project());
    crash();
    recover();
    EXPECT_EQ(textOf(editor->document.project()), before);
}

TEST_F(Journals, RulesAndTerrainSetsComeBack)
{
    must(editor->storage.open({folder.write("a.txt", "1 2\n3 4\n")}));
    const Legend legend = firstLegend(editor->document.project());
    const TileId tile = legend.tiles.at(0).id;
    for (const auto& change : std::vector<std::function<void(EditState&)>>{
             [&](EditState& state) { must(addPreset(state, RulePreset::WallShadows, {tile})); },
             [](EditState& state) {
                 changeRules(state.project.ruleSets.edit(state.project.ruleSets.at(0).id),
                             [](PatternRule& rule) { rule.chance = 40; });
             },
             [](EditState& state) { editLevel(state).layers.back().rules()->seed = 7; },
             [&](EditState& state) {
                 state.project.legends.edit(legend.id).terrainSets.add(
                     {.name = "Ground", .terrains = {{"Sand"}}, .tiles = {{tile, {{0, 1, 0, 1, 0, 1, 0, 1}}}}});
             }}) {
        must(editor->document.edit("Edit", change));
        editor->journal.flush();
    }
    const QByteArray before = textOf(editor->document.project());
    crash();
    recover();
    EXPECT_EQ(textOf(editor->document.project()), before);
}

TEST_F(Journals, GrownLevelsTurnedCellsAndLayersWithCellsOfTheirOwnComeBack)
{
    must(editor->storage.open({folder.write("a.txt", "1 2\n3 4\n")}));
    const auto edit = [&](const std::function<void(EditState&)>& change) {
        must(editor->document.edit("Edit", change));
        editor->journal.flush();
    };
    edit([](EditState& state) { must(setCellSize(state, {8, 8})); });
    edit([](EditState& state) { must(reframeLevel(state, {-40, -3, 70, 9})); });
    edit([](EditState& state) { editCells(state.project).set({161, 13}, {}); });
    edit([](EditState& state) { must(addLevel(state, {.name = "Hexes", .tiling = hexRows, .grows = true})); });
    edit([](EditState& state) {
        TileLayer& tiles = *editLevel(state).layers[0].tiles();
        tiles.cells.set({3, 4},
                        CellContent(state.project.legends[tiles.legend].tiles.at(0).id, Turn120 | FlipVertical));
    });
    edit([](EditState& state) { must(reframeLevel(state, {-7, 1, 50, 40})); });
    edit([](EditState& state) { must(shiftLevel(state, {2, 1}, false)); });
    const QByteArray expected = textOf(editor->document.project());
    crash();
    recover();
    EXPECT_EQ(QString(textOf(editor->document.project())), QString(expected));
}

TEST_F(Journals, AFileThatChangedAfterTheCrashIsMergedAndNotOverwritten)
{
    must(editor->storage.open({folder.write("a.txt", "1 2\n")}));
    paint({0, 0}, 7);
    crash();
    folder.write("a.txt", "1 3\n");
    recover();
    Storage& storage = editor->storage;
    EXPECT_EQ(refusal(storage.save(must(storage.planSave()))).code, "stale");
    must(storage.takeIn(must(storage.readOutsideChanges())));
    must(storage.save(must(storage.planSave())));
    EXPECT_EQ(folder.read("a.txt"), "7 3\n");
}

TEST_F(Journals, AResizeKeepsItsRecord)
{
    editor->storage.startUntitled(drawnProject({"ab"}));
    must(editor->document.edit("Resize", [](EditState& state) {
        addDoor(state.project, state.level, {0, 0}, state.level, Cell(1, 0));
        must(shiftLevel(state, {1, 0}, true));
        return reframeLevel(state, {-2, 0, 4, 1});
    }));
    const Level level = editor->document.level();
    crash();
    recover();
    EXPECT_EQ(editor->document.level().displacement, level.displacement);
    EXPECT_EQ(editor->document.level().doors.at(0), level.doors.at(0));
}

TEST_F(Journals, MechanicsAndPlacesComeBack)
{
    const Project quest = must(readProject(TILESTRIDE_SOURCE_DIR "/tests/formats/version_3/quest.tilestride")).project;
    must(editor->document.edit("Build", [&](EditState& state) { state.project = quest; }));
    crash();
    recover();
    EXPECT_EQ(textOf(editor->document.project()), textOf(quest));
}

TEST_F(Journals, WorkWhoseFileIsGoneComesBackUntitled)
{
    must(editor->storage.open({folder.write("a.txt", "1 2\n")}));
    paint({0, 0}, 7);
    crash();
    QFile::remove(folder.path("a.txt"));
    recover();
    EXPECT_TRUE(editor->storage.isUntitled());
    EXPECT_EQ(keyRowsOf(editor->document.project(), KeyKind::Number), (KeyRows{{7, 2}}));
}

TEST_F(Journals, CutOrDamagedAnywhereItGivesTheLastWholeState)
{
    editor->storage.startUntitled(drawnProject(randomRows(1, {70, 40}, ".#~")));
    const std::vector<std::function<void(EditState&)>> edits{
        [](EditState& state) {
            editCells(state.project).fill({30, 30, 9, 9}, {});
        },
        [](EditState& state) { must(duplicateLevel(state)); },
        [](EditState& state) {
            must(reframeLevel(state, {-2, 3, 40, 50}));
        },
        [](EditState& state) { must(renameLevel(state, "Other")); },
        [](EditState& state) {
            paintKey(state.project, {1, 1}, KeyKind::Symbol, 'q');
        },
        removeLevel};
    std::map<qsizetype, QByteArray> states; // By the journal's size.
    const auto path = [&] { return journalsIn(data.path()).at(0).journalPath(); };
    for (const auto& edit : edits) {
        must(editor->document.edit("Edit", edit));
        editor->journal.flush();
        states[QFileInfo(path()).size()] = textOf(editor->document.project());
    }
    ASSERT_EQ(states.size(), edits.size());
    const QByteArray bytes = must(readFile(path()));
    for (qsizetype at = bytes.size(); at > 0; at -= 97) {
        QByteArray damaged = bytes + '?';
        damaged[at] = static_cast<char>(~damaged[at]);
        for (const QByteArray& broken : {bytes.left(at), damaged}) {
            const auto kept = readJournal({path(), broken});
            const auto next = states.upper_bound(at);
            ASSERT_EQ(kept.has_value(), next != states.begin()) << at;
            ASSERT_TRUE(!kept || textOf(kept->project) == std::prev(next)->second) << at;
        }
    }
}

TEST_F(Journals, RecoveredWorkIsNotTakenForAnotherWindows)
{
    must(editor->storage.open({folder.write("a.txt", "1 2\n")}));
    paint({0, 0}, 7);
    crash();
    std::optional<bool> elsewhere;
    QObject::connect(&editor->storage, &Storage::opened, [&] { elsewhere = editor->journal.isOpenElsewhere(); });
    recover();
    EXPECT_EQ(elsewhere, false);
}

TEST_F(Journals, ARunningEditorsWorkIsNotOfferedAndASecondEditorKnowsOfIt)
{
    const QString path = folder.write("a.txt", "1 2\n");
    must(editor->storage.open({path}));
    paint({0, 0}, 7);
    editor->journal.flush();
    EXPECT_FALSE(editor->journal.isOpenElsewhere());
    JournalledEditor second(data.path());
    must(second.storage.open({path}));
    EXPECT_TRUE(second.journal.isOpenElsewhere());
    EXPECT_THAT(second.journal.leftovers(), testing::IsEmpty());
    editor.reset();
    EXPECT_FALSE(second.journal.isOpenElsewhere());
}

} // namespace

} // namespace tilestride
