#include "core/base/paths.h"
#include "core/formats/json/record_writers.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/record_lines.h"

#include "core/base/colors.h"
#include "core/formats/json/object_records.h"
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

void appendSprite(QString& text, const Sprite& sprite)
{
    QStringList frames;
    for (const Frame& frame : sprite.frames)
        frames << Record()
                      .add("sheet", frame.sheet.text())
                      .add("rect", toJson(frame.rect))
                      .addIf(frame.durationMs > 0, "ms", frame.durationMs)
                      .text();
    Record record;
    record.add("id", sprite.id.text()).add("name", sprite.name).addJson("frames", u'[' + frames.join(", ") + u']');
    writeSpriteStyle(record, sprite);
    appendLine(text, "sprite", record);
}

void appendLegend(QString& text, const Project& project, const Legend& legend, const References& references)
{
    Record otherwise;
    writeTile(otherwise, legend.otherwise, references);
    appendLine(text, "legend", Record().add("id", legend.id.text()).addJson("otherwise", otherwise.text()));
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
}

/// The files in the project's own folder of levels that the project file on disk names.
QSet<QString> levelFilesOnDisk(const QString& path)
{
    QSet<QString> files;
    ReadLog log{path};
    const auto note = [&](QStringView keyword, Fields& fields) {
        const QString file = fields.text("file");
        if (keyword == u"level" && file == levelsFolderName(path) + u'/' + fileNameOf(file) &&
            suffixOf(file) == "level")
            files.insert(file);
        return true;
    };
    return readLines(readFile(path).value_or(QByteArray()), projectSuffix, log, {note, [](QStringView) {}})
               ? files
               : QSet<QString>();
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

std::vector<StreamedFile> changedLevelFiles(const Project& project, const QString& path, const Project& saved)
{
    const QString real = realPath(path);
    const QDir folder(folderOf(real));
    std::vector<StreamedFile> files;
    for (const Level& level : project.levels)
        if (const Level* old = saved.levels.find(level.id); !old || (old != &level && *old != level))
            files.push_back(levelFile(level, folder.filePath(levelFileName(level, real)), folder.path()));
    return files;
}

} // namespace

QByteArray projectText(const Project& project, const QString& givenPath)
{
    const QString path = realPath(givenPath);
    QString text = fmt("%1 %2\n", projectSuffix, projectVersion);
    for (const Sheet& sheet : project.sheets) {
        Record record;
        writeSheet(record.add("id", sheet.id.text()), sheet, folderOf(path));
        appendLine(text, "sheet", record);
    }
    for (const Sprite& sprite : project.sprites)
        if (!sprite.band) // Generated sprites are made again on reading.
            appendSprite(text, sprite);
    for (const Legend& legend : project.legends)
        appendLegend(text, project, legend, byId(folderOf(path)));
    for (const ObjectType& type : project.objectTypes) {
        Record record;
        writeObject(record, type.model, byId(folderOf(path)));
        appendLine(text, "type", record.add("color", colorText(type.color)));
    }
    for (const auto& [digit, stamp] : project.stamps.asKeyValueRange()) {
        for (const StampPlane& plane : stamp.planes) {
            appendLine(text, "stamp",
                       Record()
                           .add("digit", digit)
                           .add("layer", plane.layer)
                           .add("legend", plane.legend.text())
                           .add("size", toJson(stamp.size())));
            writeRows([&](QByteArrayView rows) { text += QLatin1String(rows); }, plane.cells);
        }
    }
    for (const QString& file : levelFileNames(project, path))
        appendLine(text, "level", Record().add("file", file));
    Record head;
    head.add("start", (project.startLevel == project.unread.standIn ? project.unread.start : project.startLevel).text())
        .addIf(project.exportOnSave, "exportOnSave", true);
    writePoses(head, "hero", project.hero, byId(folderOf(path)));
    appendLine(text, "project", head);
    return (text + "end\n").toUtf8();
}

bool sameProjectText(const Project& project, const Project& other)
{
    Project rest = other;
    rest.levels = project.levels;
    if (rest != project || project.levels.size() != other.levels.size())
        return false;
    for (int position = 0; position < project.levels.size(); ++position) {
        const Level& level = project.levels.at(position);
        const Level& old = other.levels.at(position);
        if (&level != &old && (level.id != old.id || level.name != old.name || level.size != old.size))
            return false;
    }
    return true;
}

std::vector<FileContent> projectFiles(const Project& project, const QString& path)
{
    std::vector<FileContent> files;
    for (const StreamedFile& file : changedLevelFiles(project, path, {}))
        files.push_back(file.whole());
    files.push_back({path, projectText(project, path)});
    return files;
}

QStringList pathsToWrite(const Project& project, const QString& path, const Project& saved)
{
    QStringList paths = sameProjectText(project, saved) ? QStringList() : QStringList{path};
    for (const StreamedFile& file : changedLevelFiles(project, path, saved))
        paths << file.path;
    return paths;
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

Status writeProject(const Project& project, const QString& path, const Project& saved)
{
    if (sameProjectText(project, saved))
        return writeFiles({}, changedLevelFiles(project, path, saved));
    const QString real = realPath(path);
    const QSet<QString> stale = levelFilesOnDisk(real);
    TILESTRIDE_CHECK(writeFiles({{path, projectText(project, path)}}, changedLevelFiles(project, path, saved)));
    QSet<QString> current; // Folded, since on some file systems a name in another case is the same file.
    for (const QString& file : levelFileNames(project, real))
        current.insert(file.toCaseFolded());
    for (const QString& file : stale)
        if (!current.contains(file.toCaseFolded()))
            QDir(folderOf(real)).remove(file);
    return {};
}

} // namespace tilestride
