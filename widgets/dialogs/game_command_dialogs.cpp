#include "widgets/dialogs/game_command_dialogs.h"

#include "core/load_save/game_command.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tilestride {

std::optional<QString> askGameCommand(QWidget* parent, const QString& command, const QString& whatFolder,
                                      const QString& whereKept)
{
    FormDialog dialog(parent, Tr::tr("My Game's Command"), Tr::tr("OK"));
    auto* field = named(new QLineEdit(command), "gameCommand");
    field->setPlaceholderText("love . {folder} {level} {x} {y}");
    field->setCursorPosition(0);
    addField(dialog.form(), Tr::tr("Command"), field,
             Tr::tr("The program and its arguments. Put double quotes around one that has spaces"));
    for (const auto& [name, meaning] :
         {std::pair("{level}", Tr::tr("The name of the level that is open.")),
          {"{x} {y}", Tr::tr("The cell to start on: the level's start, or with Shift the one under the pointer.")},
          {"{folder}", whatFolder},
          {"{file}", Tr::tr("The level's file.")}})
        dialog.form().addRow(makeLabel(name), makeLabel(meaning, "hint"));
    dialog.form().addRow(makeLabel(whereKept, "hint"));
    dialog.setMinimumWidth(620);
    const auto check = [field]() -> Status {
        if (!field->text().trimmed().isEmpty())
            TILESTRIDE_CHECK(wordsOfGameCommand(field->text(), {}, {}));
        return {};
    };
    return dialog.run(check) ? std::optional(field->text().trimmed()) : std::nullopt;
}

bool askToAllowCommand(QWidget* parent, const QStringList& words, const QString& folder)
{
    FormDialog dialog(parent, Tr::tr("Allow This Command?"), Tr::tr("Allow and Run"));
    QStringList lines;
    for (const QString& word : words)
        lines << withNothingHidden(word);
    auto* list = named(new QPlainTextEdit(lines.sliced(1).join(u'\n')), "arguments");
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    dialog.form().addRow(
        makeLabel(Tr::tr("This command came with the project. It can do all that you can do on this computer, "
                         "so allow it only if you trust whoever wrote it. You are asked again if it changes.")));
    dialog.form().addRow(Tr::tr("Program"), named(makeLabel(lines.first()), "program"));
    dialog.form().addRow(fmt(Tr::tr("Arguments (%1)"), lines.size() - 1), list);
    dialog.form().addRow(Tr::tr("In the folder"), makeLabel(QDir::toNativeSeparators(folder)));
    dialog.resize(620, 320);
    // The key that asked for the game may still be held.

    dialog.acceptButton().setAutoDefault(false);
    dialog.acceptButton().setToolTip(Tr::tr("Runs it now, and from now on without asking"));
    QPushButton* cancel = dialog.buttons().button(QDialogButtonBox::Cancel);
    cancel->setDefault(true);
    return dialog.run([] { return Status(); });
}

} // namespace tilestride
