#pragma once

#include "core/model/tuning.h"

#include <QWidget>

namespace tilestride {

/// A row for each number that an item changes, and a menu of the others.
class AbilitiesField : public QWidget {
public:
    /// A new row begins with the level's own number.
    AbilitiesField(QStringList knownItems, const Abilities& abilities, const Tuning& tuning);

    [[nodiscard]] Abilities abilities() const;

private:
    struct Row {
        QString item;
        const TuningField* field;
        double value;
    };

    void makeRows();

    QStringList m_known;
    std::vector<Row> m_rows;
    QWidget* m_controls = nullptr;
};

} // namespace tilestride
