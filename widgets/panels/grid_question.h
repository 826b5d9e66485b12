#pragma once

#include "widgets/editor/editor.h"

#include <QComboBox>

namespace tilestride {

/// Asks whether the grid that a new sheet was given is right, and offers the usual others.
class GridQuestion : public QWidget {
public:
    explicit GridQuestion(Editor& editor);

    /// It shows until it is answered, and only while that sheet is the one in view.
    void showFor(SheetId shown);
    void accept();

private:
    void choose(int row);

    Editor& m_editor;
    QSet<SheetId> m_open;
    SheetId m_sheet;
    std::vector<std::optional<SheetGrid>> m_offered;
    QComboBox* m_grids;
};

} // namespace tilestride
