#pragma once

#include <QTreeWidget>
#include <optional>

namespace tilestride {

/// A tree whose rows are selected several at a time, renamed in place and dragged. It moves no row itself, and only
/// says where they were dropped. Columns after the first are switches.
class DragTree : public QTreeWidget {
    Q_OBJECT

public:
    /// Only a row with Qt::ItemIsDropEnabled takes others into it.
    enum Place { Above, Below, Into };

    explicit DragTree(int switches);

    /// Changing a row now would disturb what is being typed.
    [[nodiscard]] bool isRenaming() const { return state() == EditingState; }
    /// Does nothing while a name is being typed, or for a row whose name is fixed.
    void rename(QTreeWidgetItem* item);
    /// Makes these the selected rows, without a word.
    void showSelection(QTreeWidgetItem* current, const QList<QTreeWidgetItem*>& selected);
    /// The current row, unless that has been deselected.
    [[nodiscard]] QTreeWidgetItem* leadingItem() const;

signals:
    void selectionEdited();
    /// The selected rows. With no target, below all others.
    void dropped(QTreeWidgetItem* target, tilestride::DragTree::Place place);
    void switchClicked(QTreeWidgetItem* item, int column, Qt::KeyboardModifiers modifiers);
    void renamingEnded();

private:
    struct Drop {
        QTreeWidgetItem* target = nullptr;
        Place place = Below;
    };

    [[nodiscard]] Drop dropAt(QPoint position) const;
    [[nodiscard]] bool pressesSwitch(const QMouseEvent& event);
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

    std::optional<QPoint> m_pressedAt;
    std::optional<QPoint> m_draggedTo;
};

} // namespace tilestride
