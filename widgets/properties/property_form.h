#pragma once

#include "widgets/controls/scrolling_form.h"
#include "widgets/editor/editor.h"
#include "widgets/properties/property_rows.h"

#include <QFormLayout>

namespace tilestride {

/// The fields and properties that some owners share. An edit goes to them all, as one step.
class PropertyForm : public ScrollingForm {
    Q_OBJECT

public:
    explicit PropertyForm(Editor& editor);

    /// `hint` stands in if there is none.
    void showOwners(std::vector<PropertyOwner> owners, const QString& hint = {});
    [[nodiscard]] bool hasOwners() const { return m_rows.has_value(); }
    void askNewProperty();
    /// Gives the keyboard to a row's control.
    void focusRow(const QString& name);

signals:
    /// An edit has been made or refused, so the owners should be shown again.
    void edited(const QString& refusal);

private:
    void addRow(QFormLayout& form, std::size_t position);
    void setValue(std::size_t position, const QJsonValue& value);
    void pickReference(std::size_t position, const std::function<QJsonValue(const QString&)>& valueWith);
    void change(const QString& text, const std::function<Status(EditState&)>& edit);
    void removeOrEmpty(std::size_t position);

    Editor& m_editor;
    /// What the controls show, so that they are not made again under the user's hands.
    std::vector<PropertyOwner> m_owners;
    std::pair<LevelId, LayerId> m_place;
    std::optional<PropertyRows> m_rows;
    QString m_hint;
};

} // namespace tilestride
