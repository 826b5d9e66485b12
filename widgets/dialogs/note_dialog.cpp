#include "widgets/dialogs/note_dialog.h"

#include "core/base/paths.h"
#include "core/playtests/folders.h"
#include "core/playtests/notes.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"

namespace tilestride {

bool askForNote(QWidget* parent, const QString& home, const Run& run, const QImage& picture)
{
    if (home.isEmpty()) {
        ask(parent, Tr::tr("File a Note"), Tr::tr("Notes are kept beside the project, so save it first."),
            {Tr::tr("Close")});
        return false;
    }
    FormDialog dialog(parent, Tr::tr("File a Note"), Tr::tr("File"));
    auto* seen = new QLabel;
    seen->setPixmap(QPixmap::fromImage(picture.scaled(400, 240, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    seen->setAlignment(Qt::AlignCenter);
    auto* text = named(new QLineEdit, "noteText", Tr::tr("What the designer should know"));
    text->setPlaceholderText(Tr::tr("What did you find?"));
    text->setMinimumWidth(400);
    dialog.form().addRow(text);
    dialog.form().addRow(seen);
    dialog.form().addRow(
        makeLabel(fmt(Tr::tr("At %1 in “%2”. It goes into %3, with this picture, your items and the run so far."),
                      run.place().cell, run.level().name, fileNameOf(notesFolderOf(home))),
                  "hint"));

    return dialog.run([&] { return fileNote(home, run, text->text(), picture).map([](const Note&) {}); });
}

} // namespace tilestride
