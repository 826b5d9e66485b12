#pragma once

#include "widgets/editor/editor.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

namespace tilestride {

/// The objects of the level or of the project that match a search. Its selection is the canvas's.
class ObjectsPanel : public QWidget {
public:
    explicit ObjectsPanel(Editor& editor);

    /// For the context menu.
    [[nodiscard]] QWidget& list() const { return *m_list; }

private:
    class Model;

    void refresh();
    void takeSelection();

    Editor& m_editor;
    QLineEdit* m_search;
    QComboBox* m_scope;
    QTreeView* m_list;
    Model* m_model;
    QLabel* m_count;
    bool m_syncing = false;
};

} // namespace tilestride
