#pragma once

#include "widgets/editor/editor.h"
#include <QPlainTextEdit>

namespace tilestride {

/// What the user's own game prints.
class OutputPanel : public QPlainTextEdit {
public:
    explicit OutputPanel(Editor& editor);

    [[nodiscard]] QSize sizeHint() const override { return {400, 130}; }

private:
    void addText(const QString& text, const QBrush& color = {});
};

} // namespace tilestride
