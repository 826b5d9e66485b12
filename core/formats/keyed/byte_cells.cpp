#include "core/formats/keyed/byte_cells.h"

#include "core/formats/keyed/spelling.h"
#include "core/model/free_keys.h"

namespace tilestride {
namespace {

/// A number of its own for the empty cell, unless tiles have them all.
Key blankNumber(Writing& writing)
{
    const Legend& legend = writing.project.legends[writing.level.layers.front().tiles()->legend];
    if (FreeKeys(legend, KeyKind::Number).next() <= 255)
        return writing.blankKey();
    warn(writing.losses,
         {"blank-keyed", fmt(Tr::tr("this format has no empty cell, so empty cells are written as “%1”"),
                             tileWithKey(legend, KeyKind::Number, 0)->name)});
    return 0;
}

} // namespace

Result<QByteArray> bytesOfLayer(Writing& writing, const QString& what, std::optional<Key> empty)
{
    QByteArray bytes;
    Status status;
    const Project project = writing.project;
    forEachKeyRow(
        project, *writing.level.layers.front().tiles(), KeyKind::Number, [&](int y, std::span<const Key> keys) {
            for (int x = 0; x < std::ssize(keys) && status; ++x) {
                const Key number = keys[x] != noKey ? keys[x] : empty ? *empty : empty.emplace(blankNumber(writing));
                bytes += static_cast<char>(number);
                if (number < 0 || number > 255)
                    status =
                        fail({"does-not-fit",
                              fmt(Tr::tr("%1 holds 256 tiles, numbered 0 to 255, and this cell needs the number %2; "
                                         "renumber or replace its tile, or export a text room"),
                                  what, number),
                              writing.target.path, 0, Cell(x, y)});
            }
        });
    return status.map([&] { return bytes; });
}

} // namespace tilestride
