#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// Chooses the abilities of the jump arc. It shows itself while the arc is on in a level that has any.
class ArcBar : public QWidget {
public:
    explicit ArcBar(Editor& editor);

private:
    void refresh();

    Editor& m_editor;
    QStringList m_items;
    QWidget* m_choices = nullptr;
};

} // namespace tilestride
