#pragma once

#include "core/base/limits.h"
#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {

/// Reads the cells of one file, within a limit for all of them together. Its problems have no file or line.
class CellDecoder {
public:
    /// A chunk with the place and size that a record gives, and no gids yet.
    [[nodiscard]] Result<Chunk> begin(const QJsonObject& record);
    /// From CSV or base64, as the layer's "encoding" and "compression" say.
    [[nodiscard]] static Status decode(Chunk& chunk, const QJsonObject& layer, const QByteArray& text);
    [[nodiscard]] static Status checkCount(const Chunk& chunk);

private:
    qint64 m_bytesLeft = limits::fileBytes;
};

[[nodiscard]] Problem badGid(const QString& found, const Chunk& chunk);
/// A line for each row, each after a line break and `indent`.
[[nodiscard]] QByteArray csvOf(const Chunk& chunk, const QByteArray& indent = {});
[[nodiscard]] QByteArray base64Of(const Chunk& chunk, const QString& compression);

} // namespace tilestride::tiled
