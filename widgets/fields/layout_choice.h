#pragma once

#include "core/model/legend.h"
#include <QComboBox>

namespace tilestride {

/// The layouts of transitions, each with a picture of its template.
class LayoutChoice : public QComboBox {
public:
    LayoutChoice();

    /// With `generated`, the ways to generate the art come first.
    void fill(const Tiling& tiling, bool generated);
    [[nodiscard]] TransitionLayout chosenLayout() const;
    [[nodiscard]] bool isGenerated() const;
    void choose(TransitionLayout layout);

protected:
    /// In a narrow panel, the picture shrinks to leave room for the name.
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tilestride
