#include "core/base/paths.h"
#include "core/files/files.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/ldtk/play_file.h"
#include "core/formats/ldtk/project_writer.h"
#include "core/model/shared_files.h"
#include <QFileInfo>

namespace tilestride {

namespace {

constexpr auto ldtkId = "ldtk";

Verdict probeLdtk(const ProbedFile& file)
{
    const bool isLdtk = file.suffix == ldtkId || (file.suffix == "json" && file.bytes.contains("\"jsonVersion\"") &&
                                                  file.bytes.contains("\"defs\""));
    return {isLdtk ? Sureness::Certain : Sureness::No};
}

Status readLdtk(FileContent&& file, int /*layer*/, Draft& draft)
{
    const QString path = file.path;
    const auto tree = ldtk::readTree(std::move(file));
    TILESTRIDE_CHECK(tree);
    auto read = ldtk::projectOfTree(tree->root, path, ldtk::StoredTiles::Compare);
    TILESTRIDE_CHECK(read);
    if (const QString play = ldtk::playFileOf(path); fileExists(play)) {
        TILESTRIDE_CHECK(readFile(play).and_then([&](const QByteArray& bytes) {
            return ldtk::applyPlayFile({play, bytes}, ldtk::Definitions(tree->root, folderOf(path)), *read);
        }));
    }
    if (draft.hasLegend || !draft.art.image.isEmpty())
        warn(read->warnings,
             {"legend-unused", Tr::tr("an LDtk project has its own tiles, so no legend or sheet is used with it"),
              path});
    Project& project = read->project;
    const QString reading = tree->root["iid"].text() + u' ' + toText(tree->project.kept.text.size());
    for (const auto& [id, record] : read->levels.asKeyValueRange()) {
        Origin& origin = project.levels.edit(id).origin = {
            .format = ldtkId, .path = path, .layout = {{"title", record["iid"].text()}, {readingKey, reading}}};
        if (tree->levelFiles.contains(record["externalRelPath"].text()))
            origin.layout[ldtk::levelFileKey] = record["externalRelPath"].text();
    }
    project.levels.edit(project.levels.at(0).id).origin.layout[sharedTextKey] = tree->keptTexts();
    draft.isWhole = true;
    draft.plan.project = project;
    draft.plan.warnings = read->warnings;
    return {};
}

QStringList filesSavedWithLevel(const Level& level)
{
    QStringList files{
        ldtk::playFileOf(level.origin.path),
        ldtk::fileNamedBy(level.origin.layout[ldtk::levelFileKey].toString(), folderOf(level.origin.path))};
    files.removeAll(QString());
    return files;
}

std::optional<Origin> homeInProject(const Level& level, const QString& /*name*/)
{
    return Origin{
        .format = ldtkId, .path = level.origin.path, .layout = {{readingKey, level.origin.layout[readingKey]}}};
}

} // namespace

MapFormat ldtkFormat()
{
    using enum Feature;
    // Its writer says which of these it cannot keep after all.
    Features holds{Art,        Place,           TileSize,          Background, RandomSeed,  LayerNames,
                   LayerCells, Lists,           FarReferences,     Rules,      Points,      TileKeys,
                   LayerLocks, EmptyTileLayers, EmptyObjectLayers, Choices,    ObjectTypes, WorldPosition,
                   Ranges,     Folder,          TileTags};
    holds.merge(ldtk::featuresOfPlayFiles());
    return {.id = ldtkId,
            .title = Tr::tr("LDtk project"),
            .suffixes = {ldtkId, "json"},
            .holdsProject = true,
            .holds = holds,
            .probe = probeLdtk,
            .read = readLdtk,
            .write = ldtk::writeProject,
            .savedWith = filesSavedWithLevel,
            .homeBeside = homeInProject};
}

} // namespace tilestride
