#pragma once

#include "widgets/editor/editor.h"
#include "widgets/panels/tile_delegate.h"
#include <QDragEnterEvent>
#include <QDragMoveEvent>
#include <QDropEvent>
#include <QListView>
#include <QModelIndex>

namespace tilestride {

/// The tiles of the current layer that match a search, each with its picture, name, key colour and a mark if it is
/// solid. Cells that are dropped on one become its art, and tiles are dragged into another order.
class TileList : public QListView {
    Q_OBJECT

public:
    explicit TileList(Editor& editor);

    /// With `places`, they lie there and not in rows.
    void showTiles(std::vector<TileId> tiles, QHash<TileId, Cell> places = {});
    /// The selected tiles as a stamp: in a row, or as they lie.
    [[nodiscard]] Clip selectedClip() const;
    [[nodiscard]] int pictureSide() const { return m_delegate->pictureSide; }
    /// Also for later starts.
    void setPictureSide(int side);
    static constexpr std::array pictureSides{16, 32, 48, 64, 96};
    void doItemsLayout() override;
    [[nodiscard]] TileId tileAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOfTile(TileId tile) const;
    [[nodiscard]] QSize sizeHint() const override { return {290, 240}; }

private:
    class Model;

    void startDrag(Qt::DropActions actions) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    /// The row in front of which tiles that are dropped there go.
    [[nodiscard]] int gapAt(QPoint position) const;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    Editor& m_editor;
    TileDelegate* m_delegate;
    Model* m_model;
    QHash<TileId, Cell> m_places;
    int m_gap = -1;
};

} // namespace tilestride
