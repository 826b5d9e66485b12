#include "core/formats/keyed/byte_cells.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/room/room_lines.h"

namespace tilestride {
namespace {

constexpr int worldSide = 256;
constexpr int worldBytes = worldSide * worldSide;

constexpr int offsetOf(int x, int y)
{
    return x / 32 * 1024 + y / 32 * 8192 + x % 32 + y % 32 * 32;
}

Status readWorld(FileContent&& file, int layer, Draft& draft)
{
    if (file.bytes.size() != worldBytes)
        return fail("bad-size",
                    fmt(Tr::tr("an Ultima IV world has %1 bytes, and this file has %2"), worldBytes, file.bytes.size()),
                    file.path);
    TILESTRIDE_CHECK(draft.setSize({worldSide, worldSide}, file.path));
    CellSink sink(draft, layer, KeyKind::Number, file.path);
    std::array<CellContent, worldSide> row;
    for (int y = 0; y < worldSide; ++y) {
        for (int x = 0; x < worldSide; ++x)
            row[x] = sink.place(static_cast<quint8>(file.bytes[offsetOf(x, y)]));
        sink.writeRow(y, row);
    }
    return sink.finish();
}

Status writeWorld(Writing& writing)
{
    const Level& level = writing.level;
    if (level.size != QSize(worldSide, worldSide))
        return fail("does-not-fit",
                    fmt(Tr::tr("an Ultima IV world has 256×256 cells, and “%1” has %2; resize it first"), level.name,
                        level.size),
                    writing.target.path);
    const auto cells = bytesOfLayer(writing, Tr::tr("an Ultima IV world"));
    TILESTRIDE_CHECK(cells);
    QByteArray bytes(worldBytes, 0);
    forEachCell(level.bounds(),
                [&](Cell cell) { bytes[offsetOf(cell.x(), cell.y())] = cells->at(indexOf(cell, level.size)); });
    writing.files.push_back({writing.target.path, bytes});
    return {};
}

Verdict probeWorld(const ProbedFile& file)
{
    // A world of any other length is not text either, and its reader says what the length should be.
    if (file.suffix != "map" || (file.text() && file.bytes.size() != worldBytes))
        return {};
    return {file.text() && kindOfText(file.text()->text) != TextKind::Characters ? Sureness::No : Sureness::Likely};
}

} // namespace

MapFormat u4Format()
{
    return {.id = "u4",
            .title = Tr::tr("Ultima IV world"),
            .suffixes = {"map"},
            .keys = KeyKind::Number,
            .probe = probeWorld,
            .read = readWorld,
            .write = writeWorld,
            .defaultLegend = [](const QString&) { return QString("ultima4"); }};
}

} // namespace tilestride
