#pragma once

#include "widgets/editor/editor.h"
#include "widgets/fields/mechanics_field.h"

#include <QComboBox>

namespace tilestride {

/// The inspector's part for what the selected objects, the chosen door or the chosen tiles do in play. Of several it
/// shows the first, and a field that is changed is set in all.
class MechanicsSection : public QWidget {
public:
    explicit MechanicsSection(Editor& editor);

    void refresh();

private:
    Editor& m_editor;
    std::vector<MechanicsOwner> m_owners;
    QLabel* m_heading;
    QComboBox* m_scope;
    MechanicsField* m_field;
    QLabel* m_differ;
};

} // namespace tilestride
