#pragma once

#include "widgets/editor/checker.h"

#include <QCheckBox>
#include <QListWidget>

namespace tilestride {

/// The order in which the world opens. Choosing a part shades the world as it is by then.
class ProgressionPanel : public QWidget {
public:
    ProgressionPanel(Editor& editor, Checker& checker);

    [[nodiscard]] QSize sizeHint() const override { return {210, 140}; }

private:
    void refresh();

    Editor& m_editor;
    Checker& m_checker;
    std::optional<ProgressionReport> m_shown;
    QStringList m_rows;
    QCheckBox* m_shade;
    QListWidget* m_list;
    QLabel* m_note;
};

} // namespace tilestride
