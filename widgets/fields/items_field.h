#pragma once

#include "core/model/mechanics.h"

#include <QComboBox>
#include <QWidget>

namespace tilestride {

/// An item's name: one of the project's, or a new one that is typed.
[[nodiscard]] QComboBox* makeItemChoice(const QStringList& known, const QString& name,
                                        const std::function<void(const QString&)>& chosen);
/// An item to offer for a new row: `usual` or else one of the project's, but none that is taken.
[[nodiscard]] QString itemToOffer(const QStringList& known, const QStringList& taken, const QString& usual);

/// A row for each item, with its count.
class ItemsField : public QWidget {
    Q_OBJECT

public:
    /// With `mayBeNone`, a count of 0 reads "none".
    ItemsField(QStringList known, const Items& items, bool mayBeNone, bool withAddButton);

    [[nodiscard]] const Items& items() const { return m_items; }
    /// It does not send edited().
    void setItems(const Items& items);

signals:
    void edited();

private:
    void change(const std::function<void(Items&)>& edit, bool rowsChange);

    QStringList m_known;
    Items m_items;
    bool m_mayBeNone;
    bool m_withAddButton;
    QWidget* m_rows = nullptr;
};

} // namespace tilestride
