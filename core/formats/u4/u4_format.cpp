#include "core/formats/keyed/draft.h"
#include "core/formats/keyed/spelling.h"
#include "core/formats/room/room_lines.h"
#include "core/model/free_keys.h"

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
                    fmt(tr("an Ultima IV world has %1 bytes, and this file has %2"), worldBytes, file.bytes.size()),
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

/// A number of its own for the empty cell, unless tiles have them all.
Key blankNumber(Writing& writing)
{
    const Legend& legend = writing.project.legends[writing.level.layers.front().tiles()->legend];
    if (FreeKeys(legend, KeyKind::Number).next() <= 255)
        return writing.blankKey();
    warn(writing.losses, {"blank-keyed", fmt(tr("this format has no empty cell, so empty cells are written as “%1”"),
                                             tileWithKey(legend, KeyKind::Number, 0)->name)});
    return 0;
}

Status writeWorld(Writing& writing)
{
    const Level& level = writing.level;
    if (level.size != QSize(worldSide, worldSide))
        return fail(
            "does-not-fit",
            fmt(tr("an Ultima IV world has 256×256 cells, and “%1” has %2; resize it first"), level.name, level.size),
            writing.target.path);
    QByteArray bytes(worldBytes, 0);
    Status status;
    std::optional<Key> blank;
    forEachKeyRow(writing.project, *level.layers.front().tiles(), KeyKind::Number,
                  [&](int y, std::span<const Key> keys) {
                      for (int x = 0; x < worldSide && status; ++x) {
                          if (keys[x] == noKey && !blank)
                              blank = blankNumber(writing);
                          const Key number = keys[x] == noKey ? *blank : keys[x];
                          bytes[offsetOf(x, y)] = static_cast<char>(number);
                          if (number < 0 || number > 255)
                              status = fail({"does-not-fit",
                                             fmt(tr("an Ultima IV world holds 256 tiles, numbered 0 to 255, and this "
                                                    "cell needs the number %1; "
                                                    "renumber or replace its tile, or export a text room"),
                                                 number),
                                             writing.target.path, 0, Cell(x, y)});
                      }
                  });
    writing.files.push_back({writing.target.path, bytes});
    return status;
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
            .title = tr("Ultima IV world"),
            .suffixes = {"map"},
            .keys = KeyKind::Number,
            .probe = probeWorld,
            .read = readWorld,
            .write = writeWorld,
            .defaultLegend = [](const QString&) { return QString("ultima4"); }};
}

} // namespace tilestride
