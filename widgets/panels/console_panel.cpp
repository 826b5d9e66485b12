#include "widgets/panels/console_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include <QKeyEvent>
#include <QScrollBar>
#include <QVBoxLayout>

namespace tilestride {

ConsolePanel::ConsolePanel(Editor& editor)
    : m_log(named(new LogView, "consoleLog")),
      m_line(
          named(new QLineEdit, "consoleLine", Tr::tr("Enter runs it, as one undo step. Up brings back earlier lines")))
{
    m_log->setPlaceholderText(Tr::tr("What scripts print shows here."));
    m_line->setPlaceholderText("project.selection.level.layers");
    m_line->setFont(m_log->font());
    m_line->installEventFilter(this);
    setFocusProxy(m_line);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_log, 1);
    column->addWidget(m_line);
    connect(&editor.scripts, &ScriptBook::wrote, this, [this](const QString& text, ScriptBook::Line kind) {
        using enum ScriptBook::Line;
        m_log->addText((isBlank() ? "" : "\n") + (kind == Typed ? "› " + text : text), kind == Error   ? errorColor
                                                                                       : kind == Value ? accentColor
                                                                                       : kind == Typed
                                                                                           ? palette().placeholderText()
                                                                                           : QBrush());
    });
    connect(m_line, &QLineEdit::returnPressed, this, [this, &editor] {
        const QString line = m_line->text().trimmed();
        if (line.isEmpty())
            return;
        m_history.removeAll(line);
        m_recalled = (m_history << line).size();
        m_line->clear();
        m_log->verticalScrollBar()->setValue(m_log->verticalScrollBar()->maximum());
        editor.toolbox.cancel();
        std::ignore = editor.scripts.runLine(line);
    });
}

bool ConsolePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    m_recalled = std::clamp<qsizetype>(m_recalled + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    m_line->setText(m_history.value(m_recalled));
    return true;
}

} // namespace tilestride
