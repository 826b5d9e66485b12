#include "core/formats/cut/cut_tiles.h"

#include "core/base/limits.h"
#include "core/images/images.h"
#include "core/render/decals.h"

namespace tilestride {

int CutTiles::add(CutTile tile)
{
    QByteArray key = bytesOf(reinterpret_cast<quintptr>(tile.tile), tile.depth, tile.passage, tile.isForExcalibur,
                             tile.book.pages.size());
    for (Flipbook::Page& page : tile.book.pages) {
        const int picture = m_pool.add(page.image);
        page.image = m_pool.pictures()[picture];
        key += bytesOf(picture, tile.book.pages.size() > 1 ? page.durationMs : 0);
    }
    for (const Slab& slab : tile.shape)
        key += bytesOf(slab);
    if (!m_positions.contains(key)) {
        m_positions[key] = static_cast<int>(m_tiles.size());
        m_pages += std::ssize(tile.book.pages);
        m_tiles.push_back(std::move(tile));
    }
    return m_positions[key];
}

bool CutTiles::areTooMany() const
{
    return m_pages * areaOf(m_size + QSize(2 * rim, 2 * rim)) > limits::artPixels;
}

Result<CutTiles::Sheet> CutTiles::sheet() const
{
    const QSize step = m_size + QSize(2 * rim, 2 * rim);
    int columns = std::max(1, qCeil(std::sqrt(double(m_pages) * step.height() / step.width())));
    for (const CutTile& tile : m_tiles)
        columns = std::max(columns, static_cast<int>(tile.book.pages.size()));
    Sheet sheet;
    Cell next;
    for (const CutTile& tile : m_tiles) {
        const int pages = static_cast<int>(tile.book.pages.size());
        if (next.x() + pages > columns)
            next = {0, next.y() + 1};
        sheet.places.push_back(next);
        next.rx() += pages;
    }
    sheet.cells = {columns, next.y() + 1};
    TILESTRIDE_CHECK(checkImageSize(qint64{columns} * step.width(), qint64{sheet.cells.height()} * step.height(), {}));
    sheet.image = swatchImage(0, {}, {columns * step.width(), sheet.cells.height() * step.height()});
    for (std::size_t position = 0; position < m_tiles.size(); ++position) {
        Cell place = sheet.places[position];
        for (const Flipbook::Page& page : m_tiles[position].book.pages)
            drawExtruded(sheet.image, page.image,
                         inPixels(std::exchange(place, place + Cell(1, 0)), step) + QPoint(rim, rim), rim);
    }
    sheet.image = sheet.image.copy(sheet.image.rect() - (QMargins() + rim));
    return sheet;
}

QList<QPolygonF> solidOutlinesOf(const CutTile& tile, const Lattice& lattice)
{
    if (tile.shape.empty())
        return {openOutline(lattice.outlineOf(rectOf({0, 0}))).translated(-lattice.boxOf({0, 0}).topLeft())};
    const QSizeF box = lattice.boxSize();
    const QTransform toPixels = QTransform::fromScale(box.width() / unitsPerCell, box.height() / unitsPerCell);
    QList<QPolygonF> outlines;
    for (const Slab& slab : tile.shape)
        outlines << openOutline(
            toPixels.map(QPolygonF({QPointF(slab.left, slab.topLeft), QPointF(slab.right, slab.topRight),
                                    QPointF(slab.right, slab.bottom), QPointF(slab.left, slab.bottom)})));
    outlines.removeIf([](const QPolygonF& outline) { return outline.size() < 3; });
    return outlines;
}

QPolygonF openOutline(QPolygonF outline)
{
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    if (outline.size() > 1 && outline.isClosed())
        outline.removeLast();
    return outline;
}

} // namespace tilestride
