#include "app/window/script_flow.h"

#include "core/base/paths.h"
#include "core/document/samples.h"
#include "core/scripts/script_folders.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/script_dialogs.h"
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QUrl>

namespace tilestride {

namespace {

constexpr auto scriptActionPrefix = "script.";

} // namespace

ScriptFlow::ScriptFlow(QWidget& window, Editor& editor, Docks& docks, NoticeBar& notice)
    : m_window(window), m_editor(editor), m_docks(docks), m_notice(notice)
{
    connect(&editor.scripts, &ScriptBook::wrote, this, [this](const QString& text, ScriptBook::Line kind) {
        if (kind == ScriptBook::Line::Printed)
            m_printed += (m_printed.isEmpty() ? "" : "\n") + text;
        m_printed = m_printed.right(1000);
    });
    // Opening asks by itself. This is for scripts that come while a project is open.
    connect(&editor.storage, &Storage::opened, this, [this] {
        m_offeredFolder = m_editor.scripts.awaitsAnswer() ? m_editor.scripts.projectFolder() : QString();
    });
    connect(
        &editor.scripts, &ScriptBook::reloaded, this,
        [this] {
            if (m_editor.scripts.awaitsAnswer() && !m_editor.isBusy() &&
                std::exchange(m_offeredFolder, m_editor.scripts.projectFolder()) != m_editor.scripts.projectFolder())
                m_notice.tell(Tr::tr("This project now has scripts, which do not run yet."), Tr::tr("Allow…"),
                              [this] { askAboutScripts(&m_window, m_editor.scripts); });
        },
        Qt::QueuedConnection);
}

void ScriptFlow::offerCommandsIn(QMenu& menu, ActionSet& actions)
{
    const auto renew = [this, &menu, &actions] {
        static const QRegularExpression noLetter(R"([^\p{L}\p{N}]+)");
        std::vector<ActionSpec> specs;
        QStringList ids;
        for (const ScriptCommand& command : m_editor.scripts.library().commands) {
            ids << uniqueName(scriptActionPrefix + command.title.toLower().replace(noLetter, "-"), ids);
            specs.push_back({ids.last(),
                             command.title.simplified().replace("&", "&&") + (command.form.empty() ? "" : "…"),
                             {},
                             {},
                             [this, command] { run(ScriptCommand(command)); }});
        }
        actions.removeAll(scriptActionPrefix);
        actions.add(menu, specs);
        actions.refresh();
    };
    connect(&m_editor.scripts, &ScriptBook::reloaded, this, renew);
    renew();
}

void ScriptFlow::run(const ScriptCommand& command)
{
    m_editor.toolbox.cancel();
    m_printed.clear();
    QJsonObject values = m_lastValues.value(command.title);
    const Status done = runCommandByDialog(&m_window, m_editor, command, values);
    m_lastValues[command.title] = values;
    const auto showConsole = [this] { m_docks.bringUp("console"); };
    if (!done && done.error().code != "cancelled")
        m_notice.tell(fmt(Tr::tr("Nothing was changed. %1"), sentenceOf(done.error())), Tr::tr("Console"), showConsole);
    else if (m_printed.contains(u'\n') || m_printed.size() > 200)
        showConsole();
    else if (!m_printed.isEmpty())
        m_notice.tell(m_printed);
}

void ScriptFlow::chooseAndRun()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, Tr::tr("Run a Script"),
                                                      m_lastFile.isEmpty() ? m_editor.storage.folder() : m_lastFile,
                                                      Tr::tr("Scripts (*.js)"));
    if (path.isEmpty())
        return;
    m_lastFile = path;
    ScriptLibrary added;
    added.load(path);
    if (!added.problems.empty())
        return m_notice.tell(sentenceOf(added.problems.front()), Tr::tr("Close"), [] {});
    if (!added.checks.empty() || !added.formats.empty())
        m_notice.tell(Tr::tr("Its checks and formats count only while it lies in a folder of scripts."));
    QStringList titles;
    for (const ScriptCommand& command : added.commands)
        titles << QString(command.title).replace("&", "&&");
    const int chosen = titles.size() > 1 ? ask(&m_window, Tr::tr("Run a Script"), Tr::tr("Which of its commands?"),
                                               titles + QStringList{Tr::tr("Cancel")})
                                         : 0;
    if (chosen < titles.size())
        run(added.commands[chosen]);
    else if (titles.isEmpty() && added.checks.empty() && added.formats.empty())
        run({stemOf(path), ScriptFile::read(path).value_or(ScriptFile{path})});
}

void ScriptFlow::showFolder(const QString& folder)
{
    const bool isNew = !QFileInfo::exists(folder);
    std::vector<FileContent> files;
    for (const QFileInfo& file :
         isNew ? QDir(installedPath("examples/scripts")).entryInfoList(QDir::Files) : QFileInfoList())
        files.push_back({fmt(file.suffix() == "js" ? "%1/examples/%2" : "%1/%2", folder, file.fileName()),
                         readFile(file.filePath()).value_or(QByteArray())});
    if (const Status written = writeFiles(files); !written)
        return m_notice.tell(sentenceOf(written.error()));
    m_editor.scripts.reload();
    QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
    m_notice.tell(fmt(Tr::tr("Scripts in %1 are loaded as soon as they are saved."), QDir::toNativeSeparators(folder)));
}

} // namespace tilestride
