#pragma once

#include "core/model/sprite.h"
#include "widgets/common/controls.h"
#include <QCheckBox>
#include <QWidget>

namespace tilestride {

/// How a transition's art is generated.
class BandStyleField : public QWidget {
    Q_OBJECT

public:
    BandStyleField();

    [[nodiscard]] BandStyle value() const;
    void setValue(const BandStyle& style);

signals:
    void edited();

private:
    QSpinBox* m_width;
    ColorField* m_rim;
    QCheckBox* m_ragged;
};

} // namespace tilestride
