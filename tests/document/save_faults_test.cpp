#include "core/document/storage.h"
#include "core/files/file_steps.h"
#include "tests/support/files.h"

#include <QDir>

#include <sys/wait.h>
#include <unistd.h>

namespace tilestride {

namespace {

enum class Fault { Once, FromThenOn, Killed };

/// Writes some files, and gives those to open.
using SaveCase = QStringList (*)(const TempFolder&);

QStringList projectOfThree(const TempFolder& folder)
{
    for (const char* name :
         {"everything.tilestride", "everything.levels/Hill.l1.level", "everything.levels/Cave.l2.level"})
        folder.write(name, must(readFile(TILESTRIDE_SOURCE_DIR "/tests/formats/version_1/" + QString(name))));
    return {folder.path("everything.tilestride")};
}

QStringList roomsInTwoFolders(const TempFolder& folder)
{
    folder.write("in/b.txt", "0 0\n1 0\n");
    return {folder.write("a.txt", "0 1\n2 0\nD 2 in/b.txt 0 0\n")};
}

QStringList layerImages(const TempFolder& folder)
{
    return {folder.write("low.png", keyImageOf({{0xffff0000, 0xff00ff00}})),
            folder.write("high.png", keyImageOf({{0xff0000ff, 0}}))};
}

class SaveFaults : public testing::TestWithParam<std::tuple<SaveCase, Fault>> {
protected:
    ~SaveFaults() override { setFileStepGate({}); }

    /// Paints every layer and renames a tile, so that several files change and a legend file may be new.
    static void editEverything(EditState& state)
    {
        for (const Level& level : Table<Level>(state.project.levels)) {
            for (Layer* layer : tileLayers(state.project.levels.edit(level.id).layers)) {
                Grid& cells = layer->tiles()->cells;
                Table<Tile>& tiles = state.project.legends.edit(layer->tiles()->legend).tiles;
                const Tile* other = tiles.findIf([&](const Tile& tile) { return tile.id != cells.at({0, 0}).tile(); });
                cells.set({0, 0}, CellContent(other ? other->id : TileId()));
                tiles.edit(tiles.at(0).id).name = "Renamed";
            }
        }
    }

    static Status save(Storage& storage)
    {
        return storage.isInPlace()
                   ? storage.planSave().and_then([&](const WritePlan& plan) { return storage.save(plan); })
                   : storage.saveProject(storage.path());
    }

    static QMap<QString, QByteArray> visibleFiles(const TempFolder& folder)
    {
        QMap<QString, QByteArray> files = folder.contents();
        files.removeIf([](const auto& file) { return file.key().contains(".tilestride-"); });
        return files;
    }
};

TEST_P(SaveFaults, LeaveAllTheOldFilesOrAllTheNew)
{
    const auto& [kind, fault] = GetParam();
    QMap<QString, QByteArray> fresh;
    int steps = 0;
    // The first round has no fault, and counts the steps.
    for (int failing = -1; failing < steps; ++failing) {
        SCOPED_TRACE(failing);
        const TempFolder folder;
        const QStringList inputs = kind(folder);
        const auto old = visibleFiles(folder);
        Document document({});
        Storage storage(document);
        must(storage.open(inputs));
        must(document.edit("Edit", editEverything));
        int step = -1;
        setFileStepGate([&, fault = fault](FileStep) {
            const bool fails = ++step == failing || (failing >= 0 && step > failing && fault == Fault::FromThenOn);
            if (fails && fault == Fault::Killed)
                _exit(0);
            return !fails;
        });
        bool saved = false;
        if (fault != Fault::Killed || failing < 0) {
            const Status done = save(storage);
            saved = done.has_value();
            EXPECT_EQ(storage.isModified(), !saved);
            EXPECT_TRUE(saved || done.error().file.startsWith(folder.path()));
        } else if (const pid_t child = fork(); child == 0) {
            _exit(save(storage) ? 1 : 2);
        } else {
            int status = -1;
            waitpid(child, &status, 0);
            ASSERT_EQ(status, 0);
        }
        setFileStepGate({});
        must(readInputs(inputs));
        if (failing < 0) {
            steps = step + 1;
            fresh = visibleFiles(folder);
            ASSERT_EQ(folder.contents(), fresh);
            ASSERT_GE(std::ranges::count_if(fresh.keys(),
                                            [&](const QString& name) { return fresh[name] != old.value(name); }),
                      3);
        }
        const auto found = visibleFiles(folder);
        EXPECT_TRUE(found == (saved ? fresh : old) || (fault == Fault::Killed && found == fresh));
        // Nothing that the fault left stands in the way of the next save.
        if (fault != Fault::Killed)
            must(save(storage));
        EXPECT_EQ(folder.contents().keys(), (fault == Fault::Killed ? found : fresh).keys());
        EXPECT_TRUE(fault == Fault::Killed || visibleFiles(folder) == fresh);
    }
    RecordProperty("faults", steps);
}

INSTANTIATE_TEST_SUITE_P(, SaveFaults,
                         testing::Combine(testing::Values(projectOfThree, roomsInTwoFolders, layerImages),
                                          testing::Values(Fault::Once, Fault::FromThenOn, Fault::Killed)));

TEST(SaveLogs, OneThatCameWithOtherPeoplesFilesTouchesNothingOutsideItsFolder)
{
    const TempFolder folder;
    const QString mine = folder.write("mine.txt", "1 2\n");
    folder.write("theirs/.tilestride-x.old", "0 0\n");
    folder.write("theirs/.tilestride-saving", fmt(R"({"id": "a", "folders": [".", ".."], "files": [
        {"name": "../mine.txt", "staged": ".tilestride-x", "checksum": "%1"}, {"name": "x", "staged": "../mine.txt"}]})",
                                                  checksumOfFile(mine))
                                                  .toUtf8());
    must(readInputs({folder.write("theirs/map.txt", "3 4\n")}));
    EXPECT_EQ(folder.read("mine.txt"), "1 2\n");
    EXPECT_THAT(folder.names(), testing::ElementsAre("mine.txt", "theirs/map.txt"));
}

TEST(SavesOfProjects, AVanishedFolderIsNamedAndADeletedLevelFileComesBack)
{
    const TempFolder folder;
    Document document({});
    Storage storage(document);
    must(storage.saveProject(folder.path("in/a.tilestride")));
    const auto saved = folder.contents();
    QDir(folder.path("in/a.levels")).removeRecursively();
    must(storage.saveProject(storage.path()));
    EXPECT_EQ(folder.contents(), saved);
    QDir(folder.path("in")).removeRecursively();
    EXPECT_THAT(describe(refusal(storage.saveProject(storage.path()))),
                testing::AllOf(Mentions("a.tilestride"), Mentions("no longer there")));
}

} // namespace

} // namespace tilestride
