#pragma once

#include "widgets/editor/editor.h"
#include <QSlider>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace tilestride {

/// The current level's layers, with the top one first.
class LayersPanel : public QWidget {
public:
    explicit LayersPanel(Editor& editor);

    void rename();
    [[nodiscard]] QSize sizeHint() const override { return {210, 140}; }

private:
    void refresh();
    void toggle(const QTreeWidgetItem* item, int column);

    Editor& m_editor;
    QTreeWidget* m_list;
    QSlider* m_opacity;
    QLabel* m_percent;
};

} // namespace tilestride
