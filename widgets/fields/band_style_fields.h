#pragma once

#include "core/model/sprite.h"
#include "widgets/controls/controls.h"
#include <QCheckBox>
#include <QWidget>

namespace tilestride {

/// Rows of a form that say how a transition's art is generated.
class BandStyleFields : public QObject {
    Q_OBJECT

public:
    explicit BandStyleFields(QFormLayout& form);

    void setShown(bool shown);

    [[nodiscard]] BandStyle value() const;
    void setValue(const BandStyle& style);

signals:
    void edited();

private:
    QFormLayout& m_form;
    QSpinBox* m_width;
    ColorField* m_rim;
    QCheckBox* m_ragged;
};

} // namespace tilestride
