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

    /// Which decides what is offered.
    struct Owner {
        bool isDoor = false;
        bool isObject = false;
        bool isSideOn = false;
        Tiling tiling;

        bool operator==(const Owner&) const = default;
    };
    /// The rows are only made again for other values.
    void showMechanics(const OwnedMechanics& mechanics, const QStringList& items, Owner owner);

signals:
    void edited(const tilestride::Mechanics& all);

private:
    void makeRows();
    void makeMenu();
    /// `isValue` is for a change that its control already shows.
    void change(const std::function<void(Mechanics&)>& edit, bool isValue = false);
    template <typename Value>
    void addRow(const QString& label, QWidget* control, Value Mechanics::*field);
    /// `unit` follows the number.
    void addNumber(const QString& label, double Mechanics::*field, double most, const QString& unit);
    void addShape();
    /// Percentages of a cell, side by side.
    [[nodiscard]] QWidget* makeShares(const QList<std::pair<QString, double>>& shares,
                                      const std::function<void(Mechanics&, const QList<double>&)>& edit);
    void addItems(const QString& label, Items Mechanics::*field);
    void addItem(const QString& label, QString Mechanics::*field);
    void addDirection(const QString& label, Direction Mechanics::*field);

    OwnedMechanics m_shown;
    QStringList m_items;
    Owner m_owner;
    QWidget* m_rows = nullptr;
    QFormLayout* m_form = nullptr;
    QPushButton* m_add;
};

} // namespace tilestride
