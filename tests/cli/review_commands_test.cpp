#include "core/images/images.h"
#include "core/review/diff_picture.h"
#include "tests/cli/file_commands.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

namespace tilestride {

namespace {

class ReviewCommands : public FileCommands {
protected:
    /// A copy of the samples in "old", and then an edit of the world.
    void edit(const QByteArray& script)
    {
        for (const auto& [name, bytes] : folder.contents().toStdMap())
            folder.write("old/" + name, bytes);
        folder.write("edit.js", script);
        succeed("script edit.js world.tilestride");
    }
    [[nodiscard]] QJsonArray listed(const char* key) const
    {
        return QJsonDocument::fromJson(printed.toUtf8())[key].toArray();
    }
};

TEST_F(ReviewCommands, DiffEndsWithTheVerdictAndDrawsTheChange)
{
    edit("project.level('Dungeon').layers[0].fill('Wall', [25, 10, 5, 1])");
    succeed("diff old/cliffs.tilestride cliffs.tilestride");
    EXPECT_EQ(printed, "No differences.\n");
    succeed("diff old/world.tilestride world.tilestride -o change.png");
    EXPECT_THAT(printed, testing::AllOf(Mentions("Dungeon, terrain: 5 cells from Floor to Wall near (27, 10)\n\n"),
                                        Mentions("The treasure chest can no longer be reached")));
    EXPECT_TRUE(printed.trimmed().section(u'\n', -1).startsWith("The game can no longer be finished"));
    const QImage picture = must(readImage(folder.path("change.png")));
    QRect marked;
    const QRgb mark = colorOf(Difference::Changed).rgb();
    forEachCell(picture.rect(), [&](QPoint pixel) {
        if (picture.pixel(pixel) == mark)
            marked |= rectOf(pixel);
    });
    EXPECT_NEAR(marked.height(), 32, 4);
    EXPECT_GT(marked.width(), picture.width() / 2 - 40);
    EXPECT_EQ(run("diff old/world.tilestride world.tilestride -o art/world.png"), WrongUsage);
}

TEST_F(ReviewCommands, InJsonAResizeIsOneChangeAndEachCellAnother)
{
    edit(
        R"(const inn = project.level('Inn'); inn.resize(23, 15, -2, 0); inn.layers[0].set(0, 1, 'Wall', 'h'); inn.name = 'A "B"\n';)");
    succeed("diff old/world.tilestride world.tilestride --json");
    const QJsonArray changes = listed("changes");
    ASSERT_EQ(changes.size(), 3) << printed.toStdString();
    EXPECT_EQ(changes[0]["kind"], "resize");
    EXPECT_EQ(changes[2].toObject(), QJsonObject({{"kind", "cell"},
                                                  {"level", "A \"B\""},
                                                  {"layer", "terrain"},
                                                  {"cell", QJsonArray{0, 1}},
                                                  {"from", QJsonValue()},
                                                  {"to", "Wall"},
                                                  {"toFlips", "h"}}));
}

TEST_F(ReviewCommands, CheckTakesManyMapsAndGoesOnPastOneThatCannotBeRead)
{
    EXPECT_EQ(run("check nothing.tmx isles.tilestride rooms/Cellar.txt rooms/Vault.txt --json"), Failure);
    ASSERT_EQ(listed("problems").size(), 1) << printed.toStdString();
    EXPECT_EQ(listed("problems").at(0)["file"], "nothing.tmx");
    succeed("check isles.tilestride cliffs.tilestride");
    EXPECT_EQ(printed, "0 errors, 0 warnings in 2 inputs\n");
    succeed("check town_keys/terrain.png town_keys/overlay.png");
    EXPECT_THAT(errors, Mentions("--each"));
    succeed("check town_keys/terrain.png town_keys/overlay.png --each");
    EXPECT_THAT(printed, Mentions("in 2 inputs"));
}

TEST_F(ReviewCommands, AnnotationsAndJUnitKeepAUsersTextAsText)
{
    edit(
        R"(const inn = project.level('Inn'); inn.name = '<a&b>, 5%\u0001\n::x'; inn.addDoor({cell: [5, 5], exit: {level: 'Moon'}});)");
    EXPECT_EQ(run("check world.tilestride --github"), Failure);
    const QString line = printed.section(u'\n', 0, 0);
    EXPECT_THAT(line, testing::AllOf(Mentions("::error file=world.levels/"),
                                     Mentions("title=door-dangling::<a&b>, 5%25\x01%0A::x (5, 5)")));
    const QString file = QUrl::fromPercentEncoding(line.section("file=", 1).section(u',', 0, 0).toUtf8());
    EXPECT_TRUE(folder.read(file)
                    .split('\n')
                    .at(line.section("line=", 1).section(u',', 0, 0).toInt() - 1)
                    .startsWith("row 5 "));

    EXPECT_EQ(run("check world.tilestride isles.tilestride --junit"), Failure);
    QXmlStreamReader xml(printed);
    QMap<QString, int> counts;
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement)
            ++counts[xml.name().toString()];
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    EXPECT_EQ(std::tuple(counts["testsuite"], counts["testcase"], counts["failure"]), std::tuple(2, 10, 1));
}

} // namespace

} // namespace tilestride
