#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/keyed/byte_cells.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/other_files.h"
#include "core/formats/pico8/cartridge.h"
#include "core/images/embedded_images.h"
#include "core/images/images.h"

namespace tilestride {
namespace {

constexpr QSize spriteSize(8, 8);
constexpr QSize screenSize(128, 128);
constexpr std::array cartridgeGrids{"map", "whole"};

/// The art is always the cartridge's own, also for tiles that a legend beside it describes.
Status offerSprites(const Cartridge& cartridge, const QByteArray& cells, const QString& path, Draft& draft,
                    CellSink& sink)
{
    const QImage pixels = cartridge.sheet();
    const auto png = encodePng(pixels, path);
    TILESTRIDE_CHECK(png);
    Project& project = draft.plan.project;
    const Sheet* known = project.sheets.findIf([](const Sheet& sheet) { return isEmbeddedImage(sheet.image); });
    if (!known && (!project.sheets.empty() || !draft.art.image.isEmpty()))
        return {};
    const SheetGrid grid{spriteSize};
    const SheetId sheet = known ? known->id : project.sheets.add({.grid = grid});
    project.sheets.edit(sheet).image = embeddedImagePath(*png, stemOf(path) + ".png");
    for (int number = 1; number < 256; ++number) {
        const QRect rect = grid.rectAt({number % 16, number / 16});
        bool isWanted = cells.contains(static_cast<char>(number));
        forEachCell(rect, [&](Cell pixel) { isWanted = isWanted || pixels.pixel(pixel) != 0; });
        if (const TileId id = isWanted ? sink.define(number) : TileId(); id && !sink.legend().tiles[id].looks)
            sink.legend().tiles.edit(id).looks =
                Looks{lookOf(project.sprites.add({.name = toText(number), .frames = {{sheet, rect}}}))};
    }
    return {};
}

Status readCartridge(FileContent&& file, int layer, Draft& draft)
{
    if (file.bytes.size() > limits::sourceBytes)
        return fail("limit", fmt(Tr::tr("a cartridge has at most %1 MiB"), limits::sourceBytes >> 20), file.path);
    const auto kept = KeptText::of(std::move(file.bytes), file.path);
    TILESTRIDE_CHECK(kept);
    if (!kept->text.left(256).toLower().contains("pico-8 cartridge"))
        return fail("not-a-map", Tr::tr("a PICO-8 cartridge begins with the words “pico-8 cartridge”"), file.path, 1);
    TILESTRIDE_CHECK(checkHasNoConflictMarkers(file.path, QString::fromUtf8(kept->text)));
    const Cartridge cartridge(kept->text);
    TILESTRIDE_CHECK(cartridge.check(file.path));
    const QString chosen = draft.plan.choice.grids.value(draft.plan.choice.grids.size() - 1).toLower();
    if (!chosen.isEmpty() && std::ranges::count(cartridgeGrids, chosen) == 0)
        return fail("choose-grid", fmt(Tr::tr("there is no grid “%1”; --grid takes “map” or “whole”"), chosen),
                    file.path);
    const int rows = chosen == "whole" ? Cartridge::allRows : Cartridge::ownRows;
    const QByteArray cells = cartridge.cells(rows);
    if (const QByteArray shared = cartridge.cells(Cartridge::allRows).mid(cells.size());
        chosen.isEmpty() && shared.count('\0') < shared.size())
        warn(draft.plan.warnings,
             {"grid-doubt",
              Tr::tr("the lower half of the sheet is read as sprites; if the game keeps more of its "
                     "map there, use --grid whole"),
              file.path});

    TILESTRIDE_CHECK(draft.setSize({Cartridge::mapWidth, rows}, file.path));
    Level& level = draft.plan.level;
    if (!draft.hasLegend) {
        level.settings.tileSize = spriteSize;
        level.settings.viewport = screenSize;
        level.settings.background = qRgb(0, 0, 0);
    }
    CellSink sink(draft, layer, KeyKind::Number, file.path);
    TILESTRIDE_CHECK(offerSprites(cartridge, cells, file.path, draft, sink));
    std::array<CellContent, Cartridge::mapWidth> row;
    for (int y = 0; y < rows; ++y) {
        std::ranges::transform(
            cells.mid(qsizetype{y} * Cartridge::mapWidth, Cartridge::mapWidth), row.begin(),
            [&](char number) { return number == 0 ? CellContent() : sink.place(static_cast<quint8>(number)); });
        sink.writeRow(y, row);
    }
    level.origin.layout = {{"text", kept->json()}, {"rows", rows}};
    if (!chosen.isEmpty())
        level.origin.layout["@choice"] = toJson(GridChoice{{chosen}});
    return sink.finish();
}

Status writeCartridge(Writing& writing)
{
    const QSize size(Cartridge::mapWidth,
                     std::clamp(writing.layout.value("rows").toInt(), Cartridge::ownRows, Cartridge::allRows));
    if (writing.level.size != size)
        return fail("does-not-fit",
                    fmt(Tr::tr("this cartridge's map has %1 cells, and “%2” has %3; resize it first"), size,
                        writing.level.name, writing.level.size),
                    writing.target.path);
    const KeptText kept = KeptText::fromJson(writing.layout.value("text"));
    const Cartridge cartridge(kept.text);
    const auto cells =
        cartridge.check(writing.target.path).and_then([&] { return bytesOfLayer(writing, Tr::tr("a cartridge"), 0); });
    TILESTRIDE_CHECK(cells);
    writing.files.push_back({writing.target.path, kept.fileWith(cartridge.withCells(*cells))});
    return {};
}

std::vector<GridOffer> halvesOfCartridge(const FileContent& /*file*/, const GridChoice& choice)
{
    const bool isWhole = choice.grids.contains("whole", Qt::CaseInsensitive);
    return {{"map", 0, {Cartridge::mapWidth, Cartridge::ownRows}, Tr::tr("The map's own rows."), !isWhole},
            {"whole",
             0,
             {Cartridge::mapWidth, Cartridge::allRows},
             Tr::tr("Also the rows that it shares with sprites 128 to 255."),
             isWhole}};
}

} // namespace

MapFormat pico8Format()
{
    return {.id = "pico8",
            .title = Tr::tr("PICO-8 cartridge"),
            .suffixes = {"p8"},
            .keys = KeyKind::Number,
            .takesChoice = true,
            .writesOnlyItsOwn = true,
            .probe =
                [](const ProbedFile& file) {
                    return Verdict{file.suffix == "p8" || file.bytes.startsWith("pico-8 cartridge") ? Sureness::Certain
                                                                                                    : Sureness::No};
                },
            .read = readCartridge,
            .write = writeCartridge,
            .offers = halvesOfCartridge};
}

} // namespace tilestride
