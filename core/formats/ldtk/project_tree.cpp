#include "core/formats/ldtk/project_tree.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/ldtk/definitions.h"
#include "core/formats/ldtk/json_merge.h"
#include "core/formats/ldtk/json_printer.h"
#include "core/formats/ldtk/validation.h"
#include "core/formats/other_files.h"

namespace tilestride::ldtk {

namespace {

using TextSource = std::function<Result<KeptText>(const QString& relativePath)>;

Result<JsonFile> parsedFile(const KeptText& kept, const QString& path, qint64& bytes)
{
    if ((bytes += kept.text.size()) > limits::ldtkBytes)
        return fail("limit",
                    fmt(Tr::tr("an LDtk project has at most %1 MiB, with its level files"), limits::ldtkBytes >> 20),
                    path);
    auto root = parseJson(kept.text, path);
    if (!root)
        TILESTRIDE_CHECK(checkHasNoConflictMarkers(path, QString::fromUtf8(kept.text)));
    return root.map([&](const Json& parsed) { return JsonFile{kept, parsed}; });
}

Result<ProjectTree> treeFrom(const KeptText& kept, const QString& path, const TextSource& levelText)
{
    qint64 bytes = 0;
    const auto project = parsedFile(kept, path, bytes);
    TILESTRIDE_CHECK(project);
    TILESTRIDE_CHECK(checkProject(project->root, path));
    ProjectTree tree{project->root, *project};
    Json::List levels;
    qint64 cells = 0;
    for (int world = -1; world < std::ssize(project->root["worlds"].items()); ++world) {
        for (Json level : worldOf(project->root, world)["levels"].items()) {
            QString file = path;
            if (const Json external = level["externalRelPath"];
                !external.text().isEmpty() && level["layerInstances"].isNull()) {
                file = fileNamedBy(external, folderOf(path));
                if (tree.levelFiles.contains(external.text()))
                    return fail("bad-ldtk", fmt(Tr::tr("two levels are kept in %1"), external.text()), path,
                                external.line);
                const auto own = levelText(external.text()).and_then([&](const KeptText& text) {
                    return parsedFile(text, file, bytes);
                });
                TILESTRIDE_CHECK(own);
                level = (tree.levelFiles[external.text()] = *own).root;
                level.remove("__header__");
                level.edit("externalRelPath") = external;
            }
            TILESTRIDE_CHECK(checkLevel(level, project->root, file));
            for (const Json& layer : project->root["defs"]["layers"].items())
                cells += layer["type"] == "Entities" ? 0 : areaOf(cellsOf(level, {}, layer["gridSize"].whole()));
            if (std::ssize(levels) >= limits::levels || cells > limits::ldtkCells)
                return fail("limit",
                            fmt(Tr::tr("an LDtk project has at most %1 levels, and %2 cells in all their layers"),
                                limits::levels, limits::ldtkCells),
                            file, level.line);
            level.edit(worldKey) = world;
            levels.push_back(std::move(level));
        }
        if (world >= 0)
            tree.root.edit("worlds").editItems()[world].edit("levels") = Json::List();
    }
    if (levels.empty())
        return fail("no-map", Tr::tr("this LDtk project has no levels"), path);
    tree.root.edit("levels") = std::move(levels);
    return tree;
}

/// What the project's own file holds. The levels that have files of their own go to `external`.
Json shellOf(Json root, const ProjectTree& tree, QMap<QString, Json>& external)
{
    for (Json level : std::exchange(root.edit("levels").editItems(), {})) {
        const int world = level[worldKey].whole();
        level.remove(worldKey);
        if (const QString file = level["externalRelPath"].text();
            !file.isEmpty() && (root["externalLevels"].flag() || tree.levelFiles.contains(file))) {
            const Json kept = tree.levelFiles.value(file, tree.project).root;
            Json& whole = external[file] =
                kept.has("__header__") ? Json::Members{{"__header__", kept["__header__"]}} : Json::Members();
            whole.set(level.members());
            whole.edit("externalRelPath") = tree.levelFiles.contains(file) ? kept["externalRelPath"] : Json();
            level.edit("layerInstances") = {};
        }
        (world < 0 ? root : root.edit("worlds").editItems()[world])
            .edit("levels")
            .editItems()
            .push_back(std::move(level));
    }
    return root;
}

void movePath(Json& owner, std::string_view key, const QString& from, const QString& to)
{
    if (!owner[key].text().isEmpty())
        owner.edit(key) = storedPath(folderOf(to), fileNamedBy(owner[key], folderOf(from)));
}

void movePathsOfFields(Json& owner, const Json& fields, const QString& from, const QString& to)
{
    for (Json& field : owner.edit("fieldInstances").editItems()) {
        if (fields.itemWith("uid", field["defUid"])["type"] != "F_Path")
            continue;
        for (Json& value : field.edit("realEditorValues").editItems())
            if (const Json& path = value["params"].at(0); !path.text().isEmpty())
                value.edit("params") = Json::List{storedPath(folderOf(to), fileNamedBy(path, folderOf(from)))};
    }
}

} // namespace

QJsonObject ProjectTree::keptTexts() const
{
    QJsonObject levels;
    for (const auto& [path, file] : levelFiles.asKeyValueRange())
        levels[path] = file.kept.json();
    return {{"project", project.kept.json()}, {"levels", levels}};
}

Result<ProjectTree> readTree(FileContent file)
{
    return KeptText::of(std::move(file.bytes), file.path).and_then([&](const KeptText& kept) {
        return treeFrom(kept, file.path, [&](const QString& relativePath) {
            const QString path = fileNamedBy(relativePath, folderOf(file.path));
            return readFile(path).and_then([&](const QByteArray& bytes) { return KeptText::of(bytes, path); });
        });
    });
}

Result<ProjectTree> treeOfKeptTexts(const QJsonValue& texts, const QString& path)
{
    return treeFrom(KeptText::fromJson(texts["project"]), path, [&](const QString& relativePath) -> Result<KeptText> {
        return KeptText::fromJson(texts["levels"][relativePath]);
    });
}

std::vector<FileContent> filesOf(const ProjectTree& tree, const Json& root, const QString& path)
{
    const bool isMinified = root["minifyJson"].flag();
    const auto textFor = [&](const JsonFile& file, const Json& now) {
        return file.kept.text.isEmpty() ? printed(now, isMinified) : reprinted(file.kept, file.root, now, isMinified);
    };
    QMap<QString, Json> levels;
    Json shell = shellOf(root, tree, levels);
    // The project's copies of those levels may differ from their files, and change only where the levels do.
    if (QMap<QString, Json> unused; !tree.levelFiles.isEmpty())
        shell = withChanges(tree.project.root, shellOf(tree.root, tree, unused), shell);
    std::vector<FileContent> files;
    for (const auto& [file, level] : levels.asKeyValueRange())
        files.push_back({fileNamedBy(file, folderOf(path)), textFor(tree.levelFiles.value(file), level)});
    files.push_back({path, textFor(tree.project, shell)});
    return files;
}

const Json& worldOf(const Json& root, const Json& world)
{
    return world.whole() < 0 ? root : root["worlds"].at(world.whole());
}

bool isLinear(const Json& world)
{
    return world["worldLayout"].text().startsWith("Linear");
}

void giveLevelFiles(Json& root, const QString& path)
{
    const bool isNumbered = root["flags"].texts().contains("PrependIndexToLevelFileNames");
    QSet<QString> taken;
    for (const Json& level : root["levels"].items())
        taken.insert(level["externalRelPath"].text().toLower());
    for (int position = 0; Json & level : root.edit("levels").editItems()) {
        const QString prefix = toText(position++).rightJustified(4, u'0') + u'-';
        if (!level["externalRelPath"].isNull())
            continue;
        const QString stem =
            stemOf(path) + u'/' + (isNumbered ? prefix : QString()) + safeFileName(level["identifier"].text());
        QString file = stem + ".ldtkl";
        for (int number = 2; taken.contains(file.toLower()); ++number)
            file = fmt("%1_%2.ldtkl", stem, number);
        taken.insert(file.toLower());
        level.edit("externalRelPath") = file;
    }
}

Json movedTo(Json root, const QString& from, const QString& to)
{
    if (from == to)
        return root;
    const Definitions definitions(root, {});
    for (Json& tileset : root.edit("defs").edit("tilesets").editItems())
        movePath(tileset, "relPath", from, to);
    for (Json& each : root.edit("defs").edit("externalEnums").editItems())
        movePath(each, "externalRelPath", from, to);
    for (Json& level : root.edit("levels").editItems()) {
        level.edit("externalRelPath") = {};
        movePath(level, "bgRelPath", from, to);
        movePathsOfFields(level, definitions["levelFields"], from, to);
        for (Json& layer : level.edit("layerInstances").editItems())
            for (Json& entity : layer.edit("entityInstances").editItems())
                movePathsOfFields(entity, definitions.entity(entity["defUid"])["fieldDefs"], from, to);
    }
    return root;
}

} // namespace tilestride::ldtk
