#include "widgets/panels/output_panel.h"

#include "widgets/controls/theme.h"
#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>

namespace tilestride {

OutputPanel::OutputPanel(Editor& editor)
{
    constexpr int mostLines = 5000;
    setObjectName("gameOutput");
    setReadOnly(true);
    setMaximumBlockCount(mostLines);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setPlaceholderText(tr("Run in My Game starts your own game, and what it prints shows here."));
    connect(&editor.ownGame, &GameProcess::started, this, [this](QStringList words) {
        for (QString& word : words)
            word = word.contains(u' ') ? u'"' + word + u'"' : word;
        clear();
        addText(words.join(u' ') + u'\n', palette().placeholderText());
    });
    connect(&editor.ownGame, &GameProcess::printed, this, [this](const QString& text) { addText(text); });
    connect(&editor.ownGame, &GameProcess::ended, this, [this](const QString& how, bool hasFailed) {
        addText((document()->lastBlock().length() > 1 ? "\n" : "") + how,
                hasFailed ? errorColor : palette().placeholderText());
    });
}

void OutputPanel::addText(const QString& text, const QBrush& color)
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
