#include "tests/support/files.h"

#include "core/base/paths.h"
#include "core/images/images.h"
#include "core/model/free_keys.h"

#include "core/load_save/saving_in_place.h"
#include <QDirIterator>

namespace tilestride {
namespace {

QMap<QString, QByteArray> filesBelow(const QDir& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        const QString file = each.next();
        files[folder.relativeFilePath(file)] = must(readFile(file));
    }
    return files;
}

} // namespace

QStringList codesOf(const Problems& problems)
{
    QStringList codes;
    for (const Problem& problem : problems)
        codes << problem.code;
    return codes;
}

QString sampleMap(const QString& name)
{
    return absolutePath(TILESTRIDE_SOURCE_DIR "/sample_maps/" + name);
}

QString TempFolder::path(const QString& name) const
{
    return absolutePath(realPath(m_folder.path()) + u'/' + name);
}

QString TempFolder::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(folderOf(path(name)));
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error(file.errorString().toStdString());
    return path(name);
}

QString TempFolder::write(const QString& name, const QImage& image) const
{
    QDir().mkpath(folderOf(path(name)));
    if (!image.save(path(name)))
        throw std::runtime_error("Qt cannot write " + name.toStdString());
    return path(name);
}

QByteArray TempFolder::read(const QString& name) const
{
    return must(readFile(path(name)));
}

QMap<QString, QByteArray> TempFolder::contents() const
{
    return filesBelow(path());
}

void TempFolder::copySamples() const
{
    const auto files = filesBelow(sampleMap({}));
    for (const auto& [name, bytes] : files.asKeyValueRange())
        write(name, bytes);
}

Project TempFolder::open(const QString& name, const ReadOptions& options) const
{
    return must(readInputs({path(name)}, options)).project;
}

const Level& firstLevel(const Project& project)
{
    return project.levels[project.startLevel];
}

const Legend& firstLegend(const Project& project)
{
    return project.legends[legendsOf(firstLevel(project)).front()];
}

KeyRows keyRowsOf(const Project& project, KeyKind kind, int layer)
{
    const TileLayer& tiles = *tileLayers(firstLevel(project).layers).at(layer)->tiles();
    const Legend& legend = project.legends[tiles.legend];
    KeyRows rows(tiles.cells.size().height());
    forEachCell(tiles.cells.bounds(), [&](Cell cell) {
        const CellContent content = tiles.cells.at(cell);
        rows[cell.y()].push_back(content ? legend.tiles[content.tile()].keys[kind].value() : -1);
    });
    return rows;
}

QImage keyImageOf(const KeyRows& colors)
{
    QImage image(static_cast<int>(colors.front().size()), static_cast<int>(colors.size()), QImage::Format_ARGB32);
    forEachCell(image.rect(),
                [&](Cell at) { image.setPixel(at, static_cast<QRgb>(std::max<Key>(0, colors[at.y()][at.x()]))); });
    return image;
}

Tile& keyedTile(Project& project, KeyKind kind, Key key, LevelId level)
{
    Legend& legend = project.legends.edit(legendsOf(project.levels[level ? level : project.startLevel]).front());
    if (const Tile* found = tileWithKey(legend, kind, key))
        return legend.tiles.edit(found->id);
    Tile made{.name = nameFromKey(kind, key)};
    made.keys[kind] = key;
    return legend.tiles.edit(legend.tiles.add(made));
}

void paintKey(Project& project, Cell cell, KeyKind kind, Key key, LevelId level)
{
    const CellContent content(key == -1 ? TileId() : keyedTile(project, kind, key, level).id);
    tileLayers(project.levels.edit(level ? level : project.startLevel).layers)
        .front()
        ->tiles()
        ->cells.set(cell, content);
}

Grid& editCells(Project& project, int layer)
{
    return tileLayers(project.levels.edit(project.startLevel).layers).at(layer)->tiles()->cells;
}

WritePlan saveMapInPlace(const Project& project, const Project& saved)
{
    WritePlan plan = must(planSaveInPlace(project, saved));
    must(writeFiles(plan.files));
    return plan;
}

WritePlan exportMap(const Project& project, const ExportTarget& target)
{
    WritePlan plan = must(planExport(project, project.startLevel, target));
    must(writeFiles(plan.files));
    return plan;
}

} // namespace tilestride
