#pragma once

#include "widgets/properties/property_form.h"

#include <QComboBox>
#include <QPushButton>

namespace tilestride {

/// The properties of the selected objects or their type, of the chosen tiles or layers, or of the level.
class PropertiesPanel : public QWidget {
public:
    explicit PropertiesPanel(Editor& editor);

    /// Shows those of this holder. With a name, that row gets the keyboard.
    void showHolder(Holder holder, const QString& row = {});

    [[nodiscard]] QSize sizeHint() const override { return {280, 400}; }

private:
    [[nodiscard]] std::vector<PropertyOwner> owners() const;
    void refresh();
    void askTypeName();

    Editor& m_editor;
    QComboBox* m_holder;
    PropertyForm* m_form;
    QPushButton* m_add;
    QPushButton* m_define;
};

} // namespace tilestride
