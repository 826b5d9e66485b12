#include "core/load_save/used_files.h"

#include "core/base/paths.h"
#include "core/formats/map_format.h"
#include "core/images/art_file.h"

#include <QFileInfo>

namespace tilestride {
namespace {

struct UsedFile {
    QString path;
    QString what;       ///< "a sheet"
    bool isMap = false; ///< A level's own map or legend.
};

std::vector<UsedFile> filesInUse(const Project& project, const Source& source)
{
    std::vector<UsedFile> files;
    for (const Sheet& sheet : project.sheets) {
        files.push_back({sheet.image, Tr::tr("a sheet that the levels are drawn from")});
        for (const QString& file : isComposedArt(sheet.image) && !isArtName(sheet.image)
                                       ? readArt(sheet.image).value_or(ArtFile()).otherFiles
                                       : QStringList())
            files.push_back({file, Tr::tr("an image that the levels are drawn from")});
        for (const AlternateSheet& alternate : sheet.alternates)
            files.push_back({alternate.image, Tr::tr("an alternate sheet of the levels")});
    }
    for (const Level& level : project.levels)
        if (const MapFormat* format = formatNamed(level.origin.format); format && format->linkedFiles)
            for (const QString& path : format->linkedFiles(level))
                files.push_back({path, fmt(Tr::tr("a tileset, template or image of “%1”"), level.name)});
    const bool isProject = isProjectName(source.inputs.value(0));
    for (const QString& path : keepingFiles(project, source) + source.inputs)
        files.push_back(
            {path, isProject ? Tr::tr("a file of the project") : Tr::tr("a map or legend that the level was read from"),
             !isProject});
    if (!isProject && !source.options.legend.isEmpty())
        files.push_back({legendPath(source.options.legend), Tr::tr("the legend that the level was read with"), true});
    return files;
}

/// The same for two paths of one file. The usual file systems of Windows and macOS ignore letter case.
QString identityOfFile(const QString& path)
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return realPath(path).toCaseFolded();
#else
    return realPath(path);
#endif
}

} // namespace

QString legendFileOf(const Origin& origin)
{
    return origin.legendFile.isEmpty() ? legendBeside(origin.path) : origin.legendFile;
}

QStringList originFiles(const Level& level)
{
    if (level.origin.path.isEmpty())
        return {};
    QStringList files = QStringList{level.origin.path, legendFileOf(level.origin)} + level.origin.layerFiles.values();
    // A legend finds its layers' images by their names, also those that are not there yet.
    for (const Layer* layer : tileLayers(level.layers))
        if (!level.origin.legendFile.isEmpty() && !level.origin.layerFiles.contains(layer->id))
            files << fmt("%1/%2.png", folderOf(level.origin.legendFile), safeFileName(layer->name));
    if (const MapFormat* format = formatNamed(level.origin.format); format && format->savedWith)
        files << format->savedWith(level);
    files.removeDuplicates();
    return files;
}

QStringList keepingFiles(const Project& project, const Source& source)
{
    if (source.inputs.isEmpty())
        return {};
    if (const QString& path = source.inputs.first(); isProjectName(path)) {
        const QStringList listed = listedLevelFiles(path);
        return listed.isEmpty() ? projectPaths(project, path) : QStringList{path} + listed;
    }
    QStringList files;
    for (const Level& level : project.levels)
        files << originFiles(level);
    files.removeDuplicates();
    return files;
}

QStringList pathsInUse(const Project& project, const Source& source)
{
    QStringList paths;
    for (const UsedFile& used : filesInUse(project, source))
        if (!used.path.isEmpty() && !isBuiltIn(used.path))
            paths << used.path;
    paths.removeDuplicates();
    return paths;
}

Status checkOutputs(const WritePlan& plan, const Source& source)
{
    QHash<QString, QString> outputs;
    for (const FileContent& file : plan.files)
        outputs[identityOfFile(file.path)] = file.path;
    QSet<QString> own;
    for (const QString& path : plan.ownFiles)
        own.insert(identityOfFile(path));
    for (const UsedFile& used : filesInUse(plan.madeFrom, source))
        if (const QString file = used.path.isEmpty() ? QString() : identityOfFile(used.path);
            outputs.contains(file) && !(used.isMap && own.contains(file)))
            return fail("file-in-use",
                        fmt(Tr::tr("this is %1, so it is not written over; give another name"), used.what),
                        outputs[file]);
    static const QStringList sharedKinds{projectSuffix, "level", "tsx", "tsj", "tx", "tj"};
    for (const QString& path : std::as_const(outputs))
        if (sharedKinds.contains(suffixOf(path)) && QFileInfo::exists(path))
            return fail(
                "file-in-use",
                fmt(Tr::tr("other work may depend on this .%1 file, so it is not written over; give another name"),
                    suffixOf(path)),
                path);
    return {};
}

} // namespace tilestride
