#include "app/window/game_flow.h"
#include "app/window/warnings_notice.h"

#include "core/base/paths.h"
#include "widgets/dialogs/export_targets.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/game_command_dialogs.h"
#include <QCryptographicHash>
#include <QSettings>

namespace tilestride {

GameFlow::GameFlow(QWidget& window, Editor& editor, SaveFlow& saving, NoticeBar& notice)
    : m_window(window), m_editor(editor), m_saving(saving), m_notice(notice)
{
    connect(&editor.storage, &Storage::opened, this, [this] { m_allowed.clear(); });
}

QString GameFlow::settingKey() const
{
    return "gameCommands/" +
           QCryptographicHash::hash(realPath(m_editor.storage.path()).toUtf8(), QCryptographicHash::Sha256).toHex();
}

QString GameFlow::command() const
{
    return m_editor.storage.isInPlace() ? QSettings().value(settingKey()).toString()
                                        : m_editor.document.project().gameCommand;
}

bool GameFlow::chooseCommand()
{
    const std::vector<ExportTarget>& targets = m_editor.document.project().exports;
    const bool isInPlace = m_editor.storage.isInPlace();
    const auto typed = askGameCommand(
        &m_window, command(),
        targets.empty()
            ? Tr::tr("A game folder that is exported for the run, unless Export All Levels has remembered a folder.")
            : fmt(Tr::tr("The folder of the remembered export “%1”."), fileNameOf(targets.front().path)),
        isInPlace
            ? Tr::tr("The map is saved first, and the command runs in its folder. It is kept on this computer only.")
            : Tr::tr("The remembered targets are exported first, and the command runs in the project's folder. It is "
                     "saved "
                     "with the project, and your teammates are asked before it runs."));
    if (!typed)
        return false;
    // Touching a command that came with the project does not show that all of it was seen.
    const bool isOwn = command().isEmpty() || isAllowed();
    if (!isInPlace &&
        !m_editor.edit(Tr::tr("Game command"), [&](EditState& state) { state.project.gameCommand = *typed; }))
        return false;
    if (isOwn)
        allow(*typed);
    return !typed->isEmpty();
}

bool GameFlow::isAllowed() const
{
    return m_allowed.contains(command()) ||
           (!m_editor.storage.isUntitled() && QSettings().value(settingKey()) == command());
}

void GameFlow::allow(const QString& command)
{
    m_allowed << command;
    if (!m_editor.storage.isUntitled())
        QSettings().setValue(settingKey(), command);
}

void GameFlow::run(std::optional<Cell> from)
{
    m_editor.toolbox.cancel();
    if (command().isEmpty() && !chooseCommand())
        return;
    if (const Status done = exportAndStart(from); !done)
        tellOfFailure(m_window, Tr::tr("Could Not Run the Game"), done.error());
}

Status GameFlow::exportAndStart(std::optional<Cell> from)
{
    const QString allowed = command();
    const auto shown = wordsOfGameCommand(allowed, {}, m_editor.storage.folder());
    TILESTRIDE_CHECK(shown);
    Storage& storage = m_editor.storage;
    if (!isAllowed() && !askToAllowCommand(&m_window, *shown, m_editor.storage.folder()))
        return {};
    allow(allowed);
    if (!mayWriteTargets(&m_window, m_editor.document.project(), storage) ||
        (storage.isInPlace() && storage.isModified() && !m_saving.save()))
        return {};
    if (!m_spareFolder || !m_spareFolder->isValid())
        m_spareFolder.emplace();
    if (!m_spareFolder->isValid())
        return fail("no-folder", m_spareFolder->errorString());
    const Project project = m_editor.document.project();
    const Level& level = project.levels[m_editor.document.level().id];
    const auto exported = resultOf(
        m_editor.document.runner(), Tr::tr("Exporting…"),
        [&, spare = m_spareFolder->filePath("game"), own = storage.isInPlace() ? level.origin.path : QString()] {
            return planGameExport(project, level.id, from ? *from : LevelView(project, level.id).playStart(), allowed,
                                  spare, own);
        });
    TILESTRIDE_CHECK(exported);
    // The game may hold its files open.
    m_editor.ownGame.stop();
    TILESTRIDE_CHECK(storage.write(exported->plan, Tr::tr("Assign keys")));
    if (std::exchange(m_toldLosses, exported->plan.losses) != exported->plan.losses && !m_toldLosses.empty())
        tellWithWarnings(m_window, m_notice, Tr::tr("Exported for the game."), exported->plan.losses);
    m_editor.ownGame.start(*wordsOfGameCommand(allowed, exported->values, m_editor.storage.folder()),
                           m_editor.storage.folder(), exported->values);
    return {};
}

} // namespace tilestride
