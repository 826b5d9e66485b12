#pragma once

#include "widgets/editor/editor.h"
#include "widgets/fields/mechanics_field.h"

#include <QComboBox>

namespace tilestride {

/// The inspector's part for what the selected object, the chosen door or the chosen tile does in play.
class MechanicsSection : public QWidget {
public:
    explicit MechanicsSection(Editor& editor);

    void refresh();

private:
    Editor& m_editor;
    MechanicsOwner m_owner;
    QLabel* m_heading;
    QComboBox* m_scope;
    MechanicsField* m_field;
};

} // namespace tilestride
