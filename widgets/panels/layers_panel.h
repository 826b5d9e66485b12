#pragma once

#include "widgets/controls/drag_tree.h"
#include "widgets/editor/editor.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace tilestride {

/// The current level's layers, with the top one first.
class LayersPanel : public QWidget {
public:
    explicit LayersPanel(Editor& editor);

    void rename();

    [[nodiscard]] QSize sizeHint() const override { return {210, 140}; }

private:
    void refresh();
    void takeSelection();
    void toggle(const QTreeWidgetItem* item, int column, Qt::KeyboardModifiers modifiers);
    void drop(const QTreeWidgetItem* target, DragTree::Place place);

    Editor& m_editor;
    DragTree* m_list;
    QSlider* m_opacity;
    QLabel* m_percent;
    QCheckBox* m_everyLevel;
};

} // namespace tilestride
