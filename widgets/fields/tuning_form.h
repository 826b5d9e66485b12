#pragma once

#include "core/model/tuning.h"
#include "core/runtime/vocabulary.h"

#include <QFormLayout>
#include <QWidget>

namespace tilestride {

/// What the window calls one of the movement's numbers.
struct TuningWords {
    QString label;
    Movement usedBy;
    QString unit;
    QString tip;
};
[[nodiscard]] TuningWords wordsOf(const TuningField& field);

/// A spin box or a check box.
[[nodiscard]] QWidget* makeTuningControl(const TuningField& field, double value,
                                         const std::function<void(double)>& changed);

/// A row for each number of one movement.
class TuningForm : public QWidget {
    Q_OBJECT

public:
    TuningForm();

    /// It does not send edited().
    void showTuning(const Tuning& tuning, Movement movement);
    [[nodiscard]] const Tuning& tuning() const { return m_tuning; }

signals:
    void edited();

private:
    Tuning m_tuning;
    std::optional<Movement> m_movement;
    QWidget* m_rows = nullptr;
};

} // namespace tilestride
