#pragma once

#include <QPlainTextEdit>

namespace tilestride {

/// What a program has printed. It keeps the last few thousand lines, and follows the end unless it is scrolled away.
class LogView : public QPlainTextEdit {
public:
    LogView();

    void addText(const QString& text, const QBrush& color = {});
    [[nodiscard]] QSize sizeHint() const override { return {400, 130}; }
};

} // namespace tilestride
