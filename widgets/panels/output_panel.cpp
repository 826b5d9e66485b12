#include "widgets/panels/output_panel.h"

#include "widgets/controls/theme.h"
#include <QTextBlock>

namespace tilestride {

OutputPanel::OutputPanel(Editor& editor)
{

    setObjectName("gameOutput");
    setPlaceholderText(Tr::tr("Run in My Game starts your own game, and what it prints shows here."));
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

} // namespace tilestride
