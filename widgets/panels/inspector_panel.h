#pragma once

#include "widgets/controls/controls.h"
#include "widgets/controls/scrolling_form.h"
#include "widgets/fields/level_preview.h"
#include "widgets/panels/looks_editor.h"
#include "widgets/panels/mechanics_section.h"
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace tilestride {

/// Edits all of the chosen tile, what several can share, what an object or a door does in play, and the hero's sprites.
class InspectorPanel : public ScrollingForm {
public:
    explicit InspectorPanel(Editor& editor);

    void rename();

private:
    void connectFields();
    void refresh();
    void showShared(const Legend& legend);
    void showOne(const Tile& tile);
    void change(const QString& text, const std::function<void(Tile&)>& edit);
    void setKey(KeyKind kind, std::optional<Key> key);
    void typeKey(KeyKind kind, const QString& text);
    [[nodiscard]] QWidget* poseBoxes(ArtSlot slot);

    Editor& m_editor;
    LegendId m_legend;
    TileId m_tile; ///< The one that the fields for a single tile were made for.
    std::vector<TileId> m_tiles;
    QLabel* m_several = makeLabel({}, "heading");
    QList<int> m_rowsOfOne; ///< Those that several tiles cannot share.
    QLabel* m_empty;
    QWidget* m_fields;
    QFormLayout* m_form;
    QLineEdit* m_name;
    ColorField* m_color;
    QLineEdit* m_symbol;
    QLineEdit* m_number;
    QLabel* m_error;
    QLineEdit* m_tags = named(new QLineEdit, "tileTags");
    QComboBox* m_passage;
    QComboBox* m_role;
    QPushButton* m_exit;
    QToolButton* m_noExit;
    LooksEditor* m_looks;
    LevelPreview* m_patch;
    MechanicsSection* m_ofTile;
    MechanicsSection* m_ofThing;
    std::vector<MechanicsOwner> m_chosen;
    QWidget* m_poses = nullptr;
};

} // namespace tilestride
