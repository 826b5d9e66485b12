#pragma once

#include "core/formats/tiled/even_csv.h"

#include <QUuid>

/// The cells' text in a map that is kept to be patched.
namespace tilestride::tiled {

/// The file's text, in which the cells of each chunk that is spelled evenly are cut down to a sample of 2×2. That
/// shows all their spacing, so they come back as they were, and a large map is not held twice.
[[nodiscard]] KeptText withSampledCells(const MapFile& map);

/// Spells chunks for a kept file.
class CellSpeller {
public:
    /// `kept` was read without its cells. `moved` is how far resizing has moved the level's top left since.
    CellSpeller(const MapFile& kept, QPoint moved);

    /// What replaces the value of a node of the kept text, or with none what a new node gets. Evenly spaced cells are
    /// only a mark in it, since patching copies a text once for each node around it. The chunk has to last.
    [[nodiscard]] QByteArray textFor(const SyntaxNode* node, const Chunk& chunk);
    /// With the cells for those marks.
    [[nodiscard]] QByteArray withPostponedCells(const QByteArray& text) const;

private:
    [[nodiscard]] QByteArray asBase64(const Chunk& model, const Chunk& chunk) const;
    [[nodiscard]] QByteArray asCells(const Chunk& model, const Chunk& given, bool isItsOwn);
    [[nodiscard]] QByteArray withNoModel(const Chunk& chunk) const;

    const MapFile& m_kept;
    QByteArrayView m_text;
    QPoint m_moved;
    QHash<int, const Chunk*> m_byPlace;
    QHash<QString, const Chunk*> m_byEncoding;
    QByteArray m_mark = QUuid::createUuid().toByteArray();
    std::vector<EvenCsv> m_postponed;
};

} // namespace tilestride::tiled
