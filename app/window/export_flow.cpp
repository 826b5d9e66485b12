#include "app/window/export_flow.h"
#include "app/window/warnings_notice.h"
#include "core/base/paths.h"
#include "core/model/free_keys.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/export_targets.h"
#include "widgets/dialogs/form_dialog.h"
#include <QDir>

namespace tilestride {

ExportFlow::ExportFlow(QWidget& window, Editor& editor, NoticeBar& notice)
    : m_window(window), m_editor(editor), m_storage(editor.storage), m_notice(notice)
{
}

void ExportFlow::exportLevels(bool allLevels)
{
    if (const QStringList written = askExport(&m_window, m_editor.document, m_storage, allLevels); !written.isEmpty())
        m_notice.tell(fmt(Tr::tr("Exported %1 to %2."), counted(written.size(), Tr::tr("%1 file"), Tr::tr("%1 files")),
                          QDir::toNativeSeparators(folderOf(written.first()))));
}

void ExportFlow::exportAgain()
{
    if (!mayWriteTargets(&m_window, m_editor.document.project(), m_storage))
        return;
    const auto plan = resultOf(m_editor.document.runner(), Tr::tr("Exporting…"),
                               [project = m_editor.document.project()] { return planRememberedExports(project); });
    const Status written =
        plan.and_then([this](const WritePlan& each) { return m_storage.write(each, Tr::tr("Assign keys")); });
    const qint64 targets = std::ssize(rememberedExports(m_editor.document.project()));
    if (written)
        tellWithWarnings(m_window, m_notice,
                         counted(targets, Tr::tr("Exported to %1 target."), Tr::tr("Exported to %1 targets.")),
                         plan->losses);
    else
        tellOfFailure(m_window, Tr::tr("Could Not Export"), written.error());
}

void ExportFlow::exportPalette()
{
    const QString name = m_editor.document.level().name + u' ' + m_editor.document.layer().name;
    const QString path =
        askSavePath(&m_window, Tr::tr("Export GIMP Palette"),
                    QDir(m_storage.folder()).filePath(safeFileName(name) + ".gpl"), Tr::tr("GIMP palettes"), "gpl");
    if (path.isEmpty())
        return;
    WritePlan plan = WritePlan::of({}, m_editor.document.project());
    Legend& legend = plan.project.legends.edit(m_editor.document.legend().id);
    completeKeys(legend, KeyKind::Color);
    plan.files = {{path, gimpPalette(legend, name, plan.losses)}};
    if (const Status written = m_storage.write(plan, Tr::tr("Assign keys")))
        tellWithWarnings(m_window, m_notice, fmt(Tr::tr("Exported %1."), fileNameOf(path)), plan.losses);
    else
        tellOfFailure(m_window, Tr::tr("Could Not Export"), written.error());
}

} // namespace tilestride
