#pragma once

#include "widgets/fields/parts_view.h"
#include "widgets/fields/sheet_view.h"
#include "widgets/panels/frame_strip.h"
#include "widgets/panels/grid_question.h"

#include <QComboBox>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QPushButton>

namespace tilestride {

/// The palette's second view: a sheet, whose cells and named parts are painted with or assigned to what was chosen.
class SheetPanel : public QWidget {
public:
    explicit SheetPanel(Editor& editor);

    /// Null if the project has none.
    [[nodiscard]] SheetId sheet() const { return m_sheet; }
    /// The frame of the chosen sprite that is to be worked on.
    [[nodiscard]] int chosenFrame() const { return m_frames->chosenFrame(); }
    [[nodiscard]] bool hasParts() const;
    /// A tile for each of the sheet's named parts that has none on this layer.
    void makeTiles();

private:
    void refresh();
    void followChosenSprite();
    void showArt(const Sheet& sheet);
    void take(const SheetBlock& block, bool adds);
    [[nodiscard]] QString hint() const;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    Editor& m_editor;
    SheetId m_sheet;
    bool m_isAskedFor = false; ///< The user chose this sheet, rather than a tile that is drawn from it.
    std::optional<ArtSlot> m_slot;
    QComboBox* m_sheets;
    QToolButton* m_paint;
    QToolButton* m_assign;
    GridQuestion* m_question;
    SheetView* m_view;
    QWidget* m_picture;
    PartsView* m_parts;
    QWidget* m_partsBar = new QWidget;
    QLabel* m_partCount = makeLabel({}, "hint");
    QLabel* m_hint;
    FrameStrip* m_frames;
};

/// Whether a file or a folder is one that addSheetFrom() may take.
[[nodiscard]] bool mayBeSheet(const QString& path);
/// Adds it to the project as a sheet, and shows it.
bool addSheetFrom(Editor& editor, const QString& path);

} // namespace tilestride
