#include "widgets/controls/log_view.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace tilestride {

LogView::LogView()
{
    constexpr int mostLines = 5000;
    setReadOnly(true);
    setMaximumBlockCount(mostLines);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

void LogView::addText(const QString& text, const QBrush& color)
{
    // A line without end would take ever longer to lay out.
    constexpr int longestLine = 20'000;
    const bool follows = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    if (end.positionInBlock() > longestLine)
        end.insertBlock();
    QTextCharFormat format;
    if (color != QBrush())
        format.setForeground(color);
    end.insertText(text, format);
    if (follows)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace tilestride
