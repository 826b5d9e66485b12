#include "core/formats/legend/legend_file.h"
#include "tests/formats/model_fields.h"
#include "tests/support/library.h"
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

namespace tilestride {

namespace {

/// So that a key which is written and not described fails too.
QJsonValue withNoOtherKeys(const QJsonValue& schema)
{
    if (schema.isArray())
        return withEachItem(schema, withNoOtherKeys);
    QJsonObject object = schema.toObject();
    for (QJsonValueRef member : object)
        member = withNoOtherKeys(member);
    if (object.value("type") == "object" && !object.contains("additionalProperties"))
        object["additionalProperties"] = false;
    return schema.isObject() ? object : schema;
}

/// What the validator says. It is empty if all the files fit.
QString complaintsOf(const QString& schemaName, const QByteArrayList& files)
{
    const TempFolder folder;
    const QJsonDocument schema =
        QJsonDocument::fromJson(must(readFile(TILESTRIDE_SOURCE_DIR "/docs/schemas/" + schemaName + ".schema.json")));
    QStringList arguments{"-W",         "ignore",         "-m",
                          "jsonschema", "--error-format", "{error.json_path}: {error.message:.200}\n"};
    for (const QByteArray& file : files)
        arguments << "-i" << folder.write(toText(arguments.size()), file);
    QProcess validator;
    validator.start(
        "/usr/bin/python3",
        arguments << folder.write("schema", QJsonDocument(withNoOtherKeys(schema.object()).toObject()).toJson()));
    return validator.waitForFinished() && validator.exitCode() == 0 ? QString()
                                                                    : "failed: " + validator.readAllStandardError();
}

TEST(Schemas, DescribeAllThatIsWrittenAndRefuseWhatIsWrong)
{
    const TempFolder art;
    Project filled = unfilledProject(art);
    for (std::size_t position = 0; position < modelFields().size(); ++position)
        if (!modelFields()[position].standsAlone)
            modelFields()[position].fill(filled, cellOfField(position));
    std::vector<Project> projects{frozenYard(), filled};
    for (const QString name : {"1/everything", "8/grove", "9/garden", "10/keep"})
        projects.push_back(
            must(readProject(TILESTRIDE_SOURCE_DIR "/tests/formats/version_" + name + ".tilestride")).project);
    projects.push_back(must(readProject(sampleMap("cliffs.tilestride"))).project);
    QByteArrayList indexes;
    QByteArrayList levels;
    QByteArrayList legends;
    for (const Project& project : projects) {
        const GameFiles files = gameFilesOf(project);
        indexes << files["game.json"];
        levels << files[QJsonDocument::fromJson(files["game.json"])["levels"][0]["file"].toString()]
               << must(planExport(project, project.startLevel, {"baked", art.path("a.json")})).files.back().bytes;
        legends << must(planExport(project, project.startLevel, {"room", art.path("a.txt"), true})).files.back().bytes;
    }
    for (QDirIterator files(":/legends"); files.hasNext();)
        legends << must(readFile(files.next()));
    EXPECT_EQ(complaintsOf("game", indexes), "");
    EXPECT_EQ(complaintsOf("baked", levels), "");
    EXPECT_EQ(complaintsOf("legend", legends), "");

    EXPECT_THAT(complaintsOf("game", {R"({"game": 1, "start": "A", "levels": [{"name": "A"}]})"}), Mentions("'file'"));
    EXPECT_THAT(complaintsOf("baked", {QByteArray(levels.first()).replace("\"blocked\"", "\"shut\"")}),
                Mentions("'shut'"));
    EXPECT_THAT(complaintsOf("legend", {R"({"legend": 1, "layers": [{"tiles": [{"pasage": "open"}]}]})"}),
                Mentions("'pasage'"));
}

} // namespace

} // namespace tilestride
