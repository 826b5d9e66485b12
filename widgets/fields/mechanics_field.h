#pragma once

#include "core/edits/mechanics_edits.h"

#include <QFormLayout>
#include <QPushButton>

namespace tilestride {

/// What something does in play, in plain words: a row for each thing that it does, and a menu of the others.
class MechanicsField : public QWidget {
    Q_OBJECT

public:
    MechanicsField();

    /// A door is neither a block, a plate nor solid. The rows are only made again for other values.
    void showMechanics(const OwnedMechanics& mechanics, const QStringList& items, bool isDoor);

signals:
    void edited(const tilestride::Mechanics& all);

private:
    void makeRows();
    void makeMenu();
    /// `isValue` is for a change that its control already shows.
    void change(const std::function<void(Mechanics&)>& edit, bool isValue = false);
    template <typename Value>
    void addRow(const QString& label, QWidget* control, Value Mechanics::*field);
    void addItems(const QString& label, Items Mechanics::*field);
    void addItem(const QString& label, QString Mechanics::*field);
    void addDirection(const QString& label, Direction Mechanics::*field);

    OwnedMechanics m_shown;
    QStringList m_items;
    bool m_isDoor = false;
    QWidget* m_rows = nullptr;
    QFormLayout* m_form = nullptr;
    QPushButton* m_add;
};

} // namespace tilestride
