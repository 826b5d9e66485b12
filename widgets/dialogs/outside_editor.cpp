#include "widgets/dialogs/outside_editor.h"

#include "core/base/paths.h"
#include "core/images/art_file.h"
#include "widgets/dialogs/form_dialog.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QProcess>
#include <QSettings>
#include <QUrl>

namespace tilestride {

void openInOutsideEditor(QWidget* parent, Editor& editor, const QString& file, bool asksAgain)
{
    // A project could name any file as a sheet, and the system would run some.
    const bool isFolder = QFileInfo(file).isDir();
    if (isBuiltIn(file) || !QFileInfo::exists(file) || !(isArtName(file) || (isFolder && suffixOf(file).isEmpty()))) {
        emit editor.notice(Tr::tr("This art has no image file of its own to open."));
        return;
    }
    QSettings settings;
    const QString key = "artEditors/" + suffixOf(file);
    if (!isFolder && (asksAgain || !settings.contains(key))) {
        const int answer =
            ask(parent, Tr::tr("Open in My Editor"),
                fmt(Tr::tr("Which program do you edit .%1 files with? The level follows whenever you save there."),
                    suffixOf(file)),
                {Tr::tr("Choose a Program…"), Tr::tr("The System's Default"), Tr::tr("Cancel")});
        const QString program =
            answer == 0 ? QFileDialog::getOpenFileName(parent, Tr::tr("Choose a Program")) : QString();
        if (answer != 1 && program.isEmpty())
            return;
        settings.setValue(key, program);
    }
    const QString program = isFolder ? QString() : settings.value(key).toString();
    if (program.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(file))
                          : QProcess::startDetached(program, {file}))
        return;
    settings.remove(key);
    emit editor.notice(
        program.isEmpty()
            ? fmt(Tr::tr("The system has no program for %1. Try again, and choose one."), fileNameOf(file))
            : fmt(Tr::tr("%1 could not be started. Try again, and choose another."), fileNameOf(program)));
}

} // namespace tilestride
