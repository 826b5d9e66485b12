#pragma once

#include "core/base/limits.h"
#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {

/// Reads the cells of one file, within a limit for all of them together. Its problems have no file or line.
class CellDecoder {
public:
    explicit CellDecoder(Cells cells) : m_cells(cells) {}

    /// The chunk whose place and size a record gives, from its node in the file's text.
    [[nodiscard]] Result<Chunk> read(const QJsonObject& place, const QString& encoding, const SyntaxNode& node,
                                     QByteArrayView text);

private:
    Cells m_cells;
    qint64 m_bytesLeft = limits::fileBytes;
};

/// As a Chunk has it.
[[nodiscard]] QString encodingOf(const QJsonObject& layer);
/// Gives a chunk its gids from an element's content, or from what a JSON value has within its brackets or quotes.
[[nodiscard]] Status decodeCells(Chunk& chunk, QByteArrayView content);
/// With spaces where comments, CDATA marks and references to white space were.
[[nodiscard]] QByteArray withoutMarkup(QByteArrayView content);
/// Of an element `tile`. Nothing if it is no number.
[[nodiscard]] std::optional<quint32> gidOfElement(QByteArrayView element);

/// A line for each row, each after a line break and `indent`.
[[nodiscard]] QByteArray csvOf(const Chunk& chunk, const QByteArray& indent = {});
[[nodiscard]] QByteArray base64Of(const Chunk& chunk, const QString& compression);

} // namespace tilestride::tiled
