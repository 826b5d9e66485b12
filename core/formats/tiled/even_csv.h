#pragma once

#include "core/formats/tiled/map_file.h"

/// Nearly all large maps spell their cells as plain numbers, with one gap within rows and another between them. This
/// is the quick way for those.
namespace tilestride::tiled {

/// Gives the chunk its gids and its sample. False, with the chunk as it was, if the text is in any way less even.
[[nodiscard]] bool readEvenCsv(Chunk& chunk, QByteArrayView text);

/// A chunk's cells, from the first digit to the last, to be written when there is room for them.
struct EvenCsv {
    const Chunk* chunk = nullptr;
    QByteArray gap;
    QByteArray rowGap;

    void appendTo(QByteArray& text) const;
    /// With gids of three digits.
    [[nodiscard]] qsizetype usualSize() const;
};

} // namespace tilestride::tiled
