#include "core/base/paths.h"
#include "core/formats/json/record_writers.h"
#include "core/formats/project/file_versions.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/record_lines.h"

#include "core/base/colors.h"
#include "core/base/text_file.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/terrain_records.h"
#include "core/formats/project/export_records.h"
#include "core/formats/project/prefab_records.h"
#include "core/formats/project/rule_lines.h"
#include "core/formats/project/sprite_records.h"
#include "core/model/exits.h"
#include <QDir>
#include <QFileInfo>

namespace tilestride {
namespace {

QString levelsFolderName(const QString& path)
{
    return stemOf(path) + ".levels";
}

/// The id keeps apart levels that two branches gave one name.
QString levelFileName(const Level& level, const QString& projectPath)
{
    return fmt("%1/%2.%3.level", levelsFolderName(projectPath), safeFileName(level.name), level.id.text());
}

References byId(const QString& folder)
{
    return {[](SpriteId id) { return id.text(); }, [](TileId id) { return id.text(); }, true, folder};
}

void appendLegend(QString& text, const Project& project, const Legend& legend, const References& references)
{
    Record otherwise;
    writeTile(otherwise, legend.otherwise, references);
    appendLine(text, "legend",
               Record()
                   .add("id", legend.id.text())
                   .addJson("otherwise", otherwise.text())
                   .addIf(legend.hasTakenTerrains, "hasTakenTerrains", true));
    for (const Tile& tile : legend.tiles) {
        Record record;
        writeTile(record.add("id", tile.id.text()), tile, references);
        writeForeign(record, tile.foreign);
        appendLine(text, "tile", record.addIf(tile.unknown, "unknown", true));
    }
    for (const Transition& transition : legend.transitions) {
        Record record;
        writeTransition(record.add("id", transition.id.text()), transition, references);
        QJsonObject art;
        for (const auto& [slot, sprite] : transition.art.asKeyValueRange())
            if (!project.sprites[sprite].band)
                art[slot] = sprite.text();
        appendLine(text, "transition", record.addIf(!art.isEmpty(), "art", art));
    }
    for (const TerrainSet& set : legend.terrainSets) {
        Record record;
        writeTerrainSet(record.add("id", set.id.text()), set, references);
        appendLine(text, "terrains", record);
    }
}

/// As the project file names them, those that were not read among them.
QStringList levelFileNames(const Project& project, const QString& path)
{
    QStringList names;
    for (const Level& level : project.levels)
        names << levelFileName(level, path);
    for (const UnreadLevels::File& file : project.unread.files)
        names.insert(std::min<qsizetype>(file.position, names.size()), storedPath(folderOf(path), file.path));
    return names;
}

StreamedFile fileOfLevel(const Level& level, const QString& realProjectPath)
{
    const QDir folder(folderOf(realProjectPath));
    return levelFile(level, folder.filePath(levelFileName(level, realProjectPath)), folder.path());
}

/// Only a file in the project's own folder of levels, and only of a level that this project has or had.
QStringList filesToRemove(const Project& project, const QString& realProjectPath, const Project& saved,
                          QStringList listed)
{
    QSet<QString> current; // Folded, since on some file systems a name in another case is the same file.
    for (const QString& file : projectPaths(project, realProjectPath))
        current.insert(file.toCaseFolded());
    const QString ownFolder = QDir(folderOf(realProjectPath)).filePath(levelsFolderName(realProjectPath));
    listed.removeIf([&](const QString& file) {
        const LevelId level = levelOfFile(file);
        return current.contains(file.toCaseFolded()) || folderOf(file) != ownFolder || suffixOf(file) != "level" ||
               !(project.levels.find(level) || saved.levels.find(level));
    });
    return listed;
}

} // namespace

QByteArray projectText(const Project& project, const QString& givenPath)
{
    const QString path = realPath(givenPath);
    QString text = fmt("%1 %2\n", projectSuffix, versionOfProjectFile(project));
    for (const Sheet& sheet : project.sheets) {
        Record record;
        writeSheet(record.add("id", sheet.id.text()), sheet, folderOf(path));
        appendLine(text, "sheet", record);
    }
    for (const Sprite& sprite : project.sprites)
        if (!sprite.band) // Generated sprites are made again on reading.
            appendLine(text, "sprite", spriteRecord(sprite));
    const Project lasting = withLastingArrivals(project);
    for (const Legend& legend : lasting.legends)
        appendLegend(text, project, legend, byId(folderOf(path)));
    for (const RuleSet& set : project.ruleSets)
        appendRuleSet(text, set, byId(folderOf(path)));
    for (const Enum& each : project.enums)
        appendLine(text, "enum",
                   Record().add("name", each.name).add("values", QJsonArray::fromStringList(each.values)));
    for (const ObjectType& type : project.objectTypes) {
        Record record;
        writeObject(record, type.model, byId(folderOf(path)));
        writeDuty(record, type);
        appendLine(text, "type", record.add("color", colorText(type.color)));
    }
    for (const Prefab& prefab : lasting.prefabs)
        appendLine(text, "prefab", prefabRecord(prefab, byId(folderOf(path))));
    for (const auto& [digit, stamp] : project.stamps.asKeyValueRange()) {
        for (const StampPlane& plane : stamp.planes) {
            appendLine(text, "stamp",
                       Record()
                           .add("digit", digit)
                           .add("layer", plane.layer)
                           .add("legend", plane.legend.text())
                           .add("size", toJson(stamp.size()))
                           .addIf(!stamp.tiling.isSquare(), "lattice", tilingJson(stamp.tiling)));
            writeRows([&](QByteArrayView rows) { text += QLatin1String(rows); }, plane.cells);
        }
    }
    for (const QString& file : levelFileNames(project, path))
        appendLine(text, "level", Record().add("file", file));
    Record head;
    head.add("start", (project.startLevel == project.unread.standIn ? project.unread.start : project.startLevel).text())
        .addIf(project.exportOnSave, "exportOnSave", true)
        .addIf(!project.gameCommand.isEmpty(), "run", project.gameCommand);
    writePoses(head, "hero", project.hero, byId(folderOf(path)));
    appendLine(text, "project", head);
    for (const ExportTarget& target : project.exports)
        appendLine(text, "export", exportRecord(target, folderOf(path)));
    return (text + "end\n").toUtf8();
}

bool sameProjectText(const Project& project, const Project& other)
{
    const Project stored = withLastingArrivals(project);
    Project rest = withLastingArrivals(other);
    rest.levels = stored.levels;
    if (rest != stored || project.levels.size() != other.levels.size())
        return false;
    for (int position = 0; position < project.levels.size(); ++position) {
        const Level& level = project.levels.at(position);
        const Level& old = other.levels.at(position);
        if (&level != &old && (level.id != old.id || level.name != old.name))
            return false;
    }
    return true;
}

std::vector<FileContent> projectFiles(const Project& project, const QString& path)
{
    std::vector<FileContent> files;
    const Table<Level> levels = withLastingArrivals(project).levels;
    for (const Level& level : levels)
        files.push_back(fileOfLevel(level, realPath(path)).whole());
    files.push_back({path, projectText(project, path)});
    return files;
}

QStringList projectPaths(const Project& project, const QString& path)
{
    const QString real = realPath(path);
    QStringList paths{path};
    for (const Level& level : project.levels)
        paths << QDir(folderOf(real)).filePath(levelFileName(level, real));
    for (const UnreadLevels::File& file : project.unread.files)
        paths << file.path;
    return paths;
}

LevelId levelOfFile(const QString& path)
{
    return LevelId::fromText(fileNameOf(path).section(u'.', -2, -2));
}

QStringList listedLevelFiles(const QString& path)
{
    const auto decoded = readFile(path).and_then([&](const QByteArray& bytes) { return decodeText(bytes, path); });
    const QString folder = folderOf(realPath(path));
    constexpr QStringView keyword = u"level ";
    QStringList files;
    for (QStringView rest = decoded ? QStringView(decoded->text) : QStringView(); !rest.isEmpty();) {
        const QStringView line = takeLine(rest).text.trimmed();
        if (!line.startsWith(keyword))
            continue;
        if (const auto record = parseJsonObject(line.sliced(keyword.size()).toString(), path))
            files << resolveStoredPath(folder, record->value("file").toString());
    }
    return files;
}

QStringList ProjectSave::paths() const
{
    QStringList all;
    for (const FileContent& file : projectFile)
        all << file.path;
    for (const StreamedFile& file : levelFiles)
        all << file.path;
    return all + removed;
}

Status ProjectSave::write() const
{
    TILESTRIDE_CHECK(writeFiles(projectFile, levelFiles));
    for (const QString& file : removed)
        if (!isReadOnly(file))
            QFile::remove(file);
    return {};
}

ProjectSave planProjectSave(const Project& project, const QString& path, const Project& saved,
                            const QStringList& anyway)
{
    const QString real = realPath(path);
    const QStringList listed = listedLevelFiles(path);
    const QSet<QString> isListed(listed.begin(), listed.end());
    const Table<Level> levels = withLastingArrivals(project).levels;
    const Table<Level> savedLevels = withLastingArrivals(saved).levels;
    ProjectSave save;
    bool listChanges = false;
    for (const Level& level : levels) {
        StreamedFile file = fileOfLevel(level, real);
        const Level* old = savedLevels.find(level.id);
        const bool edited = !old || (old != &level && *old != level);
        listChanges |= !isListed.contains(file.path);
        // A project file that is gone or damaged says nothing of where the levels are.
        const bool elsewhere = !listed.isEmpty() && !isListed.contains(file.path);
        if (edited || elsewhere || anyway.contains(file.path) || !QFileInfo::exists(file.path))
            save.levelFiles.push_back(std::move(file));
    }
    if (listChanges || anyway.contains(path) || !sameProjectText(project, saved)) {
        save.projectFile = {{path, projectText(project, path)}};
        save.removed = filesToRemove(project, real, saved, listed);
    }
    return save;
}

Status writeProject(const Project& project, const QString& path, const Project& saved)
{
    return planProjectSave(project, path, saved).write();
}

} // namespace tilestride
