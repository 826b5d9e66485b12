#pragma once

#include "widgets/controls/scrolling_form.h"
#include "widgets/fields/band_style_fields.h"
#include "widgets/fields/layout_choice.h"
#include "widgets/fields/level_preview.h"
#include "widgets/fields/tile_choice.h"
#include "widgets/fields/tile_group_button.h"
#include <QFormLayout>

namespace tilestride {

/// The transitions of the current layer's legend, each as a picture of its slots above a test patch.
class TransitionsPanel : public ScrollingForm {
public:
    explicit TransitionsPanel(Editor& editor);

    /// Of the transition that is shown.
    void saveStrip();
    void askTemplate();

private:
    [[nodiscard]] const Transition* transition() const
    {
        return m_editor.document.legend().transitions.find(m_transition);
    }
    void connectFields();
    /// For the transition that is shown, unless another tile has been chosen since: that gets a new one.
    void takeTemplate(const std::function<Result<SheetBlock>(Project&)>& block);
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void refresh();
    /// That which the art is for.
    [[nodiscard]] Tiling tiling() const;
    void showSlots();
    void change(const QString& text, const std::function<void(Transition&)>& edit);
    void reorder(int places);

    Editor& m_editor;
    TransitionId m_transition;
    TileId m_tile; ///< The last chosen tile whose transition was brought up.
    std::tuple<LegendId, TransitionId, TransitionLayout, bool> m_slotsOf; ///< And whether they are those of hexagons.
    QComboBox* m_list;
    QLabel* m_empty;
    QWidget* m_fields;
    QFormLayout* m_form;
    QLineEdit* m_name;
    TileGroupButton* m_tiles;
    TileGroupButton* m_against;
    QComboBox* m_outside;
    LayoutChoice* m_layout = new LayoutChoice;
    TileChoice* m_under = new TileChoice;
    TileChoice* m_source;
    BandStyleFields* m_style = nullptr;
    QLabel* m_missing;
    QWidget* m_slots;
    LevelPreview* m_patch;
};

} // namespace tilestride
