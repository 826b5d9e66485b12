#pragma once

#include "widgets/fields/sheet_view.h"
#include "widgets/panels/frame_strip.h"
#include <QComboBox>
#include <QDragEnterEvent>
#include <QDropEvent>

namespace tilestride {

/// The palette's second view: a sheet, whose cells are painted with or assigned to what was chosen.
class SheetPanel : public QWidget {
public:
    explicit SheetPanel(Editor& editor);

    /// Null if the project has none.
    [[nodiscard]] SheetId sheet() const { return m_sheet; }

private:
    void refresh();
    void take(const SheetBlock& block);
    [[nodiscard]] QString hint() const;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    Editor& m_editor;
    SheetId m_sheet;
    QComboBox* m_sheets;
    QToolButton* m_paint;
    QToolButton* m_assign;
    SheetView* m_view;
    QLabel* m_hint;
    FrameStrip* m_frames;
};

/// Adds an image to the project as a sheet, and shows it.
bool addSheetFrom(Editor& editor, const QString& path);

} // namespace tilestride
