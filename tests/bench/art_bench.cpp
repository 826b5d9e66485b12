#include "core/art/sheet_change.h"
#include "core/edits/level_edits.h"
#include "core/edits/picked_art.h"
#include "core/render/renderer.h"
#include "tests/bench/bench.h"
#include "tests/bench/measures.h"

#include <QDir>
#include <QRandomGenerator>

namespace tilestride {

namespace {

QImage noiseOf(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    QRandomGenerator random(1);
    forEachCell(image.rect(), [&](QPoint at) { image.setPixel(at, random.generate() | 0xff000000); });
    return image;
}

/// A third of its cells hold a tree of 2×3 cells.
Project forestOf(const QString& sheet, int side)
{
    Project project = newProject({.name = "Forest", .size = {side, side}});
    Sprite tree{.frames = {{project.sheets.add({.image = sheet}), {0, 0, 32, 48}}}};
    standOnCell(tree, {16, 16});
    Legend legend;
    const TileId tile = legend.tiles.add({.looks = Looks{lookOf(project.sprites.add(tree))}});
    Layer layer = makeTileLayer("trees", project.legends.add(legend), {side, side});
    layer.byDepth = true;
    forEachCell({0, 0, side, side}, [&](Cell cell) {
        layer.tiles()->cells.set(cell, CellContent((cell.x() + cell.y()) % 3 == 0 ? tile : TileId()));
    });
    project.levels.edit(project.startLevel).layers = {layer};
    return project;
}

void benchDepth(Bench& bench, const QString& sheet)
{
    SheetImages images;
    std::array renderers{Renderer(images), Renderer(images)};
    const std::array forests{forestOf(sheet, 2048), forestOf(sheet, 64)};
    QImage screen(800, 480, QImage::Format_RGB32);
    const auto [large, small] = medianTimes(41, [&](int which) {
        QPainter painter(&screen);
        renderers.at(which).show(forests.at(which), forests.at(which).startLevel);
        renderers.at(which).drawWithFigures(painter, {{32, 32}, {}}, screen.rect(), 0,
                                            {{{100, 100, 32, 48}, noiseOf({16, 24}), 148}});
    });
    bench.rows.push_back({"Play's picture of a sorted forest, 2048²", large, "ms", "64²", small, Row::Within, 1.5});
}

void benchFollowing(Bench& bench, const QString& path)
{
    std::array<Project, 2> projects;
    for (int which = 0; which < 2; ++which) {
        const SheetId sheet = projects.at(which).sheets.add({.image = path, .grid = SheetGrid()});
        for (int cell = 0; cell < (which == 0 ? 4000 : 400); ++cell)
            projects.at(which).sprites.add({.frames = {{sheet, SheetGrid().rectAt({cell % 64, cell / 64})}}});
        projects.at(which) = withTraces(projects.at(which));
    }
    noiseOf({1024, 1024}).copy(0, -16, 1024, 1040).save(path);
    const auto [many, few] = medianTimes(5, [&](int which) {
        Project project = projects.at(which);
        SheetImages images;
        if (followSheets(project, images).at(0).code != "sheet-followed")
            throw std::runtime_error("the sheet was not followed");
    });
    bench.rows.push_back(
        {"Following 4,000 sprites on a rearranged 1024² sheet", many, "ms", "400 sprites", few, Row::Within, 12});
}

void benchFolders(Bench& bench)
{
    const std::array counts{3000, 300};
    for (const int count : counts) {
        QDir(bench.folder.path()).mkdir(toText(count));
        for (int file = 0; file < count; ++file)
            noiseOf({16, 16}).save(bench.folder.filePath(fmt("%1/%2.png", count, file)));
    }
    const auto [many, few] = medianTimes(5, [&](int which) {
        Project project = newProject({.name = "Props"});
        SheetImages images;
        SheetBlock all{project.sheets.add({.image = bench.folder.filePath(toText(counts.at(which)))})};
        for (const ArtPart& part : images.art(project.sheets[all.sheet]).parts)
            all.parts << part.name;
        needed(addTilesOfParts(project, project.startLevel, project.legends.at(0).id, images, all));
    });
    bench.rows.push_back(
        {"Reading a folder of 3,000 images and making its tiles", many, "ms", "300 images", few, Row::Within, 12});
}

} // namespace

void benchArt(Bench& bench)
{
    const QString sheet = bench.folder.filePath("noise.png");
    noiseOf({1024, 1024}).save(sheet);
    benchDepth(bench, sheet);
    benchFollowing(bench, sheet);
    benchFolders(bench);
}

} // namespace tilestride
