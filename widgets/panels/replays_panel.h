#pragma once

#include "widgets/editor/editor.h"

#include <QPushButton>

namespace tilestride {

/// The saved replays, and whether each still does what it did. A click goes to where one leaves its old path.
class ReplaysPanel : public QWidget {
public:
    explicit ReplaysPanel(Editor& editor);

    [[nodiscard]] QSize sizeHint() const override { return {210, 140}; }

private:
    void refresh();
    void enableButtons();
    [[nodiscard]] const ReplayTest* chosenTest() const;
    void watchChosen();

    Editor& m_editor;
    std::vector<ReplayTest> m_shown;
    QLabel* m_summary;
    QListWidget* m_list;
    QPushButton* m_watch;
    QPushButton* m_accept;
};

} // namespace tilestride
