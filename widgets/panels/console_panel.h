#pragma once

#include "widgets/controls/log_view.h"
#include "widgets/editor/editor.h"
#include <QLineEdit>

namespace tilestride {

/// What scripts print, and a line to try JavaScript on.
class ConsolePanel : public QWidget {
public:
    explicit ConsolePanel(Editor& editor);

    [[nodiscard]] bool isBlank() const { return m_log->document()->isEmpty(); }

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    LogView* m_log;
    QLineEdit* m_line;
    QStringList m_history;
    qsizetype m_recalled = 0; ///< Past the end while a new line is typed.
};

} // namespace tilestride
