#include "widgets/dialogs/export_targets.h"

#include "core/base/paths.h"
#include "core/load_save/game_command.h"
#include "widgets/dialogs/form_dialog.h"
#include <QDir>
#include <QSettings>

namespace tilestride {

namespace {

constexpr auto agreedKey = "agreedExportTargets";

QString describeTarget(const Project& project, LevelId level, const ExportTarget& target)
{
    const MapFormat* format = formatNamed(target.format);
    return fmt(Tr::tr("%1 (%2, %3)"), withNothingHidden(QDir::toNativeSeparators(target.path)),
               format ? format->title : target.format,
               target.allLevels ? Tr::tr("all levels") : project.levels[level].name);
}

} // namespace

void agreeToTarget(const ExportTarget& target)
{
    QSettings settings;
    QStringList agreed = settings.value(agreedKey).toStringList() << realPath(target.path);
    agreed.removeDuplicates();
    settings.setValue(agreedKey, agreed);
}

bool mayWriteTargets(QWidget* parent, const Project& project, const Storage& storage)
{
    const QStringList agreed = QSettings().value(agreedKey).toStringList();
    const QString home = realPath(folderOf(storage.path())) + u'/';
    std::vector<ExportTarget> foreign;
    QStringList lines;
    for (const auto& [level, target] : rememberedExports(project)) {
        const QString path = realPath(target.path);
        if (!agreed.contains(path) && (storage.isUntitled() || !(path + u'/').startsWith(home))) {
            foreign.push_back(target);
            lines << describeTarget(project, level, target);
        }
    }
    if (!foreign.empty() &&
        ask(parent, Tr::tr("Export Outside the Project?"),
            Tr::tr("The project remembers targets outside its own folder. Files there are replaced, "
                   "now and at each later export."),
            {Tr::tr("Export"), Tr::tr("Cancel")}, lines) != 0)
        return false;
    std::ranges::for_each(foreign, agreeToTarget);
    return true;
}

bool askAboutTargets(QWidget* parent, const Project& project)
{
    QStringList lines;
    for (const auto& [level, target] : rememberedExports(project))
        lines << describeTarget(project, level, target);
    return ask(parent, Tr::tr("Export Targets"), Tr::tr("Export Again and Run in My Game write these."),
               {Tr::tr("OK"), Tr::tr("Forget All"), Tr::tr("Cancel")}, lines) == 1;
}

} // namespace tilestride
