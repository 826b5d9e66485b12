#pragma once

#include "core/runtime/tiling.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QSpinBox>

namespace tilestride {

/// The shape of a level's cells, chosen by picture. What only some shapes have is shown for those.
class TilingField : public QWidget {
    Q_OBJECT

public:
    TilingField(const Tiling& tiling, QSize tileSize);

    [[nodiscard]] Tiling value() const;
    /// A hexagon's side keeps its share of the tile.
    void setTileSize(QSize tileSize);
    /// What suits the chosen shape.
    [[nodiscard]] QSize usualTileSize() const;
    [[nodiscard]] QSize usualCells() const;

signals:
    void shapeChosen();

private:
    void showDetails();

    QButtonGroup* m_shapes;
    QComboBox* m_lines;
    QSpinBox* m_side;
    QSize m_tileSize;
    int m_chosen = 0; ///< Among the shapes.
    double m_sideShare = 0.5;
};

} // namespace tilestride
