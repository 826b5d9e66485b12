#pragma once

#include "core/formats/grid_choice.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace tilestride {

/// The grids that a file offers, each as it stands in the text, and what else it may not say of itself.
class GridChooser : public QWidget {
    Q_OBJECT

public:
    GridChooser();

    /// With none, it asks what a file of raw bytes does not say. Neither of these sends changed().
    void showOffers(std::vector<GridOffer> offers);
    void setChoice(const GridChoice& choice);
    [[nodiscard]] GridChoice choice() const;
    [[nodiscard]] QStringList tickedGrids() const;

signals:
    void changed();

private:
    QTreeWidget* m_grids;
    QPlainTextEdit* m_excerpt;
    QComboBox* m_grouping;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_offset;
    std::vector<GridOffer> m_offers;
    QStringList m_chosen; ///< None until the user has ticked any.
};

} // namespace tilestride
