#pragma once

#include "widgets/editor/editor.h"
#include <QDragEnterEvent>
#include <QDragMoveEvent>
#include <QDropEvent>
#include <QListView>
#include <QModelIndex>

namespace tilestride {

/// The tiles of the current layer that match a search, each with its picture, name, key colour and a mark if it is
/// solid. Cells that are dropped on one become its art.
class TileList : public QListView {
public:
    explicit TileList(Editor& editor);

    void showTiles(std::vector<TileId> tiles);
    [[nodiscard]] TileId tileAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOfTile(TileId tile) const;
    [[nodiscard]] QSize sizeHint() const override { return {290, 240}; }

private:
    class Model;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    Editor& m_editor;
    Model* m_model;
};

} // namespace tilestride
