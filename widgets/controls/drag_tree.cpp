#include "widgets/controls/drag_tree.h"

#include <QApplication>
#include <QHeaderView>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tilestride {

DragTree::DragTree(int switches)
{
    setColumnCount(1 + switches);
    setHeaderHidden(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(EditKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column <= switches; ++column)
        setColumnWidth(column, 24);
    connect(this, &QTreeWidget::currentItemChanged, this, &DragTree::selectionEdited);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &DragTree::selectionEdited);
}

void DragTree::showSelection(QTreeWidgetItem* current, const QList<QTreeWidgetItem*>& selected)
{
    const QSignalBlocker quiet(this);
    if (current != currentItem())
        setCurrentItem(current, 0, QItemSelectionModel::NoUpdate);
    QItemSelection rows;
    for (const QTreeWidgetItem* item : selected)
        rows.select(indexFromItem(item), indexFromItem(item));
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

QTreeWidgetItem* DragTree::leadingItem() const
{
    return currentItem() && currentItem()->isSelected() ? currentItem() : selectedItems().value(0, currentItem());
}

DragTree::Drop DragTree::dropAt(QPoint position) const
{
    QTreeWidgetItem* target = itemAt(viewport()->width() / 2, std::max(0, position.y()));
    if (!target)
        return {};
    const QRect row = visualItemRect(target);
    const double share = double(position.y() - row.top()) / row.height();
    const bool showsMembers = target->isExpanded() && target->childCount() > 0;
    if (target->flags() & Qt::ItemIsDropEnabled && share >= 0.3 && (share <= 0.7 || showsMembers))
        return {target, Into};
    return {target, share < 0.5 ? Above : Below};
}

bool DragTree::pressesSwitch(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.position().toPoint());
    const bool isSwitch = index.column() > 0 && event.button() == Qt::LeftButton &&
                          isSignalConnected(QMetaMethod::fromSignal(&DragTree::switchClicked));
    if (isSwitch)
        emit switchClicked(itemFromIndex(index), index.column(), event.modifiers());
    return isSwitch;
}

void DragTree::mousePressEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    m_pressedAt.reset();
    // The other button cancels a drag, and the room below the rows deselects nothing.
    if (std::exchange(m_draggedTo, std::nullopt) || !itemAt(position) || pressesSwitch(*event))
        return viewport()->update();
    if (event->button() == Qt::LeftButton)
        m_pressedAt = position;
    setAutoScroll(false); // A row that is cut off must not move from under the pointer.
    QTreeWidget::mousePressEvent(event);
    setAutoScroll(true);
    if (currentColumn() > 0)
        setCurrentItem(currentItem(), 0, QItemSelectionModel::NoUpdate);
}

void DragTree::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (QTreeWidgetItem* item = itemAt(event->position().toPoint());
        item && !pressesSwitch(*event) && event->button() == Qt::LeftButton)
        rename(item);
}

void DragTree::rename(QTreeWidgetItem* item)
{
    if (item && item->flags() & Qt::ItemIsEditable && !isRenaming())
        editItem(item);
}

void DragTree::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    if (!m_pressedAt || !(event->buttons() & Qt::LeftButton) ||
        (!m_draggedTo && (position - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_draggedTo = position;
    if (const int beyond = position.y() < 0 ? -1 : position.y() > viewport()->height() ? 1 : 0)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
    viewport()->update();
}

void DragTree::mouseReleaseEvent(QMouseEvent* event)
{
    const bool wasPressed = std::exchange(m_pressedAt, std::nullopt).has_value();
    viewport()->update();
    if (const std::optional<QPoint> to = std::exchange(m_draggedTo, std::nullopt)) {
        if (const Drop drop = dropAt(*to); to->x() >= 0 && to->x() < width())
            emit dropped(drop.target, drop.place);
    } else if (wasPressed) {
        QTreeWidget::mouseReleaseEvent(event);
    }
}

void DragTree::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_draggedTo || topLevelItemCount() == 0)
        return;
    const Drop drop = dropAt(*m_draggedTo);
    QTreeWidgetItem* marked = drop.target ? drop.target : topLevelItem(topLevelItemCount() - 1);
    while (!drop.target && itemBelow(marked))
        marked = itemBelow(marked);
    QRect row = visualRect(indexFromItem(marked));
    row = {QPoint(drop.target ? row.left() : 0, row.top()), QPoint(viewport()->width() - 2, row.bottom())};
    QPainter painter(viewport());
    painter.setPen(QPen(palette().color(QPalette::Link), 2));
    if (drop.place == Into)
        painter.drawRect(row.adjusted(0, 1, 0, -1));
    else
        painter.drawLine(drop.place == Above ? QLine(row.topLeft(), row.topRight()).translated(0, 1)
                                             : QLine(row.bottomLeft(), row.bottomRight()));
}

void DragTree::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint /*hint*/)
{
    QTreeWidget::closeEditor(editor, QAbstractItemDelegate::NoHint);
    emit renamingEnded();
}

QModelIndex DragTree::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    return QTreeWidget::moveCursor(action, modifiers).siblingAtColumn(0);
}

} // namespace tilestride
