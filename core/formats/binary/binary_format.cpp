#include "core/base/limits.h"
#include "core/formats/keyed/byte_cells.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/patch/text_patch.h"

namespace tilestride {
namespace {

Status readBytes(FileContent&& file, int layer, Draft& draft)
{
    const GridChoice choice = draft.plan.choice;
    const qint64 left = file.bytes.size() - choice.offset;
    if (choice.width == 0)
        return fail("choose-grid",
                    fmt(Tr::tr("%1 bytes do not say how wide their map is; give that with --width, and the size of any "
                               "header with --offset"),
                        file.bytes.size()),
                    file.path);
    const qint64 height = choice.height > 0 ? choice.height : std::max<qint64>(1, left / choice.width);
    if (left < height * choice.width)
        return fail(
            "choose-grid",
            fmt(Tr::tr("%1×%2 cells from byte %3 on need more than the file's %4 bytes; check --width, --height "
                       "and --offset"),
                choice.width, height, choice.offset, file.bytes.size()),
            file.path);
    TILESTRIDE_CHECK(limits::checkLevelSize(choice.width, height, file.path));
    TILESTRIDE_CHECK(draft.setSize({choice.width, static_cast<int>(height)}, file.path));
    CellSink sink(draft, layer, KeyKind::Number, file.path);
    std::vector<CellContent> row(choice.width);
    const char* next = file.bytes.constData() + choice.offset;
    for (int y = 0; y < height; ++y) {
        for (CellContent& cell : row)
            cell = sink.place(static_cast<quint8>(*next++));
        sink.writeRow(y, row);
    }
    const QByteArray tail(next, file.bytes.constEnd() - next);
    if (choice.height == 0 && !tail.isEmpty())
        warn(draft.plan.warnings,
             {"grid-doubt",
              fmt(Tr::tr("%1 after the last whole row will stay as it is; check --width and --offset"),
                  counted(tail.size(), Tr::tr("the %1 byte"), Tr::tr("the rest of %1 bytes"))),
              file.path});
    draft.plan.level.origin.layout = {{"@choice", toJson(choice)},
                                      {"head", packedBytes(file.bytes.left(choice.offset))},
                                      {"tail", packedBytes(tail)},
                                      {"cells", height * choice.width}};
    return sink.finish();
}

Status writeBytes(Writing& writing)
{
    const QSize size = writing.level.size;
    const QByteArray head = unpackedBytes(writing.layout.value("head"));
    const QByteArray tail = unpackedBytes(writing.layout.value("tail"));
    const auto cells = bytesOfLayer(writing, Tr::tr("a binary map"));
    TILESTRIDE_CHECK(cells);
    GridChoice choice = gridChoiceFrom(writing.layout.value("@choice"));
    const bool isResized = size.width() != choice.width || areaOf(size) != writing.layout.value("cells").toInteger();
    if (isResized && head.size() + tail.size() > 0)
        warn(writing.losses,
             {"header-kept", Tr::tr("the map has another size now; the bytes before and after it are kept "
                                    "as they were, and may still say the old one")});
    choice.width = size.width();
    choice.height = choice.height > 0 || tail.size() >= size.width() ? size.height() : 0;
    if (QJsonObject layout = writing.layout; layout.value("@choice") != toJson(choice)) {
        layout["@choice"] = toJson(choice);
        writing.layouts[writing.level.id] = layout;
    }
    writing.files.push_back({writing.target.path, head + *cells + tail});
    return {};
}

Verdict probeBytes(const ProbedFile& file)
{
    if (file.text() || file.text().error().code != "not-text")
        return {};
    if (QStringList{"bin", "blk", "raw"}.contains(file.suffix))
        return {Sureness::Possible};
    return {Sureness::No, QStringList{"txt", "csv", "map"}.contains(file.suffix)
                              ? QString()
                              : Tr::tr("If it has a byte for each cell, use --from binary and --width")};
}

} // namespace

MapFormat binaryFormat()
{
    return {.id = "binary",
            .title = Tr::tr("Raw bytes"),
            .suffixes = {"bin", "blk", "raw"},
            .keys = KeyKind::Number,
            .takesChoice = true,
            .blank = 0,
            .probe = probeBytes,
            .read = readBytes,
            .write = writeBytes};
}

} // namespace tilestride
