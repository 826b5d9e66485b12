#pragma once

#include "core/model/lattice.h"
#include "core/model/sprite.h"
#include "core/model/terrain_set.h"
#include "widgets/controls/zoom_view.h"

namespace tilestride {

/// Tiles in a grid, with the terrains of their corners and edges drawn on them. Dragging over those paints them.
class TerrainMarkView : public ZoomView {
    Q_OBJECT

public:
    TerrainMarkView();

    /// `cell` says which part of a picture is the ground.
    void showTiles(const QImage& image, const SheetGrid& grid, const Lattice& cell);
    /// `tiles` has those of the grid's cells that are tiles already.
    void showMarks(const TerrainSet& set, const QHash<Cell, TileId>& tiles, std::optional<Cell> chosen);
    /// Of a place of a cell, in the widget.
    [[nodiscard]] QPoint positionOfMark(Cell cell, std::size_t place) const;
    [[nodiscard]] QSize sizeHint() const override { return {640, 480}; }

signals:
    void strokeBegan();
    /// With Shift, the places are all of the cell's. The right button erases.
    void marked(tilestride::Cell cell, const std::vector<std::size_t>& places, bool erases);
    /// By Ctrl and a click, which paints nothing.
    void cellChosen(tilestride::Cell cell);

private:
    struct Spot {
        Cell cell;
        std::size_t place = 0;

        bool operator==(const Spot&) const = default;
    };

    void paintContent(QPainter& painter, const QRect& clip) override;
    void pointerEvent(QMouseEvent& event) override;
    void leaveEvent(QEvent* event) override;
    /// To the image's pixels, from half cells about a tile's middle.
    [[nodiscard]] QTransform groundOf(Cell cell) const;
    [[nodiscard]] QPolygonF patchOf(std::size_t place) const;
    [[nodiscard]] std::optional<Spot> spotAt(QPointF position) const;

    QImage m_image;
    SheetGrid m_grid;
    Lattice m_cell;
    TerrainSet m_set;
    QHash<Cell, TileId> m_tiles;
    std::optional<Cell> m_chosen;
    std::optional<Spot> m_pointed;
    QPointF m_last;
};

} // namespace tilestride
