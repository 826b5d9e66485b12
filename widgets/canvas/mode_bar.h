#pragma once

#include "widgets/editor/editor.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace tilestride {

/// Floats over the top of the canvas while clicks or the picture mean something else than usual, and ends that.
class ModeBar : public QFrame {
public:
    ModeBar(Editor& editor, QWidget* over);

    /// Ends the innermost mode. Returns whether there was one.
    bool endMode();

private:
    [[nodiscard]] QString modeText() const;
    void refresh();
    bool eventFilter(QObject* watched, QEvent* event) override;

    Editor& m_editor;
    QLabel* m_text;
    QPushButton* m_end;
};

} // namespace tilestride
