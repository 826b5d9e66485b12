#pragma once

#include "widgets/editor/editor.h"
#include "widgets/panels/property_rows.h"
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

namespace tilestride {

/// The properties of the selected object or its type, of the chosen tile or layer, or of the level.
class PropertiesPanel : public QWidget {
public:
    explicit PropertiesPanel(Editor& editor);

    [[nodiscard]] QSize sizeHint() const override { return {280, 400}; }

private:
    [[nodiscard]] PropertyOwner owner() const;
    void refresh();
    void addRow(QFormLayout& form, std::size_t position);
    void askProperty();

    Editor& m_editor;
    QComboBox* m_holder;
    QScrollArea* m_scroll;
    QPushButton* m_add;
    QPushButton* m_define;
    QPushButton* m_forget;
    /// What the controls show, so that they are not made again under the user's hands.
    std::tuple<PropertyOwner, LevelId, LayerId> m_shownOf;
    std::optional<std::vector<PropertyRow>> m_rows;
};

} // namespace tilestride
