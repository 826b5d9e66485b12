#include "core/base/paths.h"
#include "core/document/storage.h"
#include "core/edits/level_edits.h"
#include "tests/bench/bench.h"
#include "tests/bench/measures.h"
#include <QJsonDocument>
#include <filesystem>

namespace tilestride {

namespace {

/// Draws eight cells of the first level's IntGrid anew, in another row each time.
void strokeValues(Document& document, int number)
{
    needed(document.edit("Paint", [&](EditState& state) {
        Level& level = editLevel(state);
        const auto isOfValues = [&](const Layer* layer) {
            return !onlySprite(state.project.legends[layer->tiles()->legend].tiles.at(0));
        };
        const std::vector<Layer*> layers = tileLayers(level.layers);
        const auto found = std::ranges::find_if(layers, isOfValues);
        if (found == layers.end())
            throw std::runtime_error("the LDtk project has no IntGrid");
        Grid& cells = (*found)->tiles()->cells;
        const CellContent value(state.project.legends[(*found)->tiles()->legend].tiles.at(0).id);
        forEachCell({1, number % cells.size().height(), 8, 1},
                    [&](Cell cell) { cells.set(cell, cells.at(cell) ? CellContent() : value); });
    }));
}

/// Of opening a project, and of a stroke with its save.
std::pair<double, double> timesOfLdtk(const QString& path)
{
    Document document(newProject({"Level"}));
    Storage storage(document);
    const double opening = medianTime(9, [&] { needed(storage.open({path})); });
    int strokes = 0;
    return {opening, medianTime(9, [&] {
                strokeValues(document, strokes++);
                needed(storage.save(needed(storage.planSave())));
            })};
}

/// The project with its levels so many times over, each set apart from the others.
QString repeatedLdtk(const QString& path, int times)
{
    Document document(newProject({"Level"}));
    Storage storage(document);
    needed(storage.open({path}));
    Project project = document.project();
    constexpr int apart = 1 << 14;
    for (int copy = 1; copy < times; ++copy)
        for (Level level : document.project().levels) {
            level.name += fmt("_%1", copy);
            level.origin = {};
            level.settings.place = level.settings.place.value_or(QPoint()) + QPoint(apart * copy, 0);
            project.levels.add(level);
        }
    const QString repeated = folderOf(path) + "/repeated.ldtk";
    needed(writeFiles(needed(planExport(project, project.startLevel, {"ldtk", repeated})).files));
    return repeated;
}

} // namespace

void benchLdtk(Bench& bench)
{
    const QString source = absolutePath(bench.options.value("ldtk"));
    const QString folder = bench.folder.filePath("ldtk");
    std::filesystem::copy(folderOf(source).toStdString(), folder.toStdString(),
                          std::filesystem::copy_options::recursive);
    const QString path = folder + u'/' + fileNameOf(source);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    const QByteArray bytes = needed(readFile(path));
    const double parsing = medianTime(9, [&] { std::ignore = QJsonDocument::fromJson(bytes); });
    const double rewriting = medianTime(9, [&, number = 0]() mutable {
        needed(writeFiles({{fmt("%1/%2.json", folder, ++number), QJsonDocument::fromJson(bytes).toJson()}}));
    });
    const QString repeated = repeatedLdtk(path, 10);
    const auto [opening, saving] = timesOfLdtk(path);
    const auto [openingMore, savingMore] = timesOfLdtk(repeated);
    bench.rows.push_back({"Opening the LDtk project", opening, "ms", "Qt parsing its JSON", parsing});
    bench.rows.push_back({"A stroke and its save", saving, "ms", "Qt parsing and writing it", rewriting});
    bench.rows.push_back({"Opening ten times its levels", openingMore, "ms", "once", opening, Row::Within, 12});
    bench.rows.push_back({"A stroke and its save there", savingMore, "ms", "once", saving, Row::Within, 12});
}

} // namespace tilestride
