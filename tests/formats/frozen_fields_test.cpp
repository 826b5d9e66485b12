#include "tests/formats/model_fields.h"

namespace tilestride {
namespace {

const QString frozenEverything = TILESTRIDE_SOURCE_DIR "/tests/formats/everything_11/";

/// Its first level has the fields of fields.csv, each at its cell. The others are those of all the versions' projects.
TEST(FrozenEverything, OpensWholeWithEveryFieldThatItWasGiven)
{
    const QString path = frozenEverything + "everything.tilestride";
    const Loaded loaded = must(readProject(path));
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    for (const FileContent& file : projectFiles(loaded.project, path))
        EXPECT_EQ(QString(file.bytes), QString(must(readFile(file.path))));

    const TempFolder folder;
    Project filled = unfilledProject(folder);
    std::vector<std::pair<ModelField, Cell>> given;
    for (const QString& row :
         QString(must(readFile(frozenEverything + "fields.csv"))).split(u'\n', Qt::SkipEmptyParts)) {
        const auto field = std::ranges::find(modelFields(), row.section(u',', 2), &ModelField::name);
        ASSERT_NE(field, modelFields().end()) << row.toStdString();
        given.emplace_back(*field, Cell(row.section(u',', 0, 0).toInt(), row.section(u',', 1, 1).toInt()));
        field->fill(filled, given.back().second);
    }
    EXPECT_GT(given.size(), 100);
    for (const auto& [field, cell] : given)
        EXPECT_TRUE(field.isIn(loaded.project, filled, cell)) << field.name.toStdString();
}

} // namespace
} // namespace tilestride
