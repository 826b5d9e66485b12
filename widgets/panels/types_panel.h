#pragma once

#include "widgets/editor/editor.h"

#include <QLabel>
#include <QListWidget>

namespace tilestride {

/// The palette of object types. A click takes one up to place.
class TypesPanel : public QWidget {
public:
    explicit TypesPanel(Editor& editor);

    /// For the context menu.
    [[nodiscard]] QWidget& list() const { return *m_list; }

private:
    void refresh();

    Editor& m_editor;
    QListWidget* m_list;
    QLabel* m_empty;
    std::tuple<ObjectTypes, Table<Sprite>, int> m_shown;
};

} // namespace tilestride
