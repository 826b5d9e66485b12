#include "app/actions/tables.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/manual_window.h"

namespace tilestride {

ActionTable helpActions(const Parts& parts)
{
    QWidget* window = &parts.window;
    return {
        {"help.tutorial", tr("Ten-Minute &Tutorial"), "manual", {}, [window] { showManual(window, "tutorial.md"); }},
        {"help.manual", tr("&Manual"), {}, shortcut("F1", "Ctrl+?"), [window] { showManual(window, "README.md"); }},
        {},
        {"help.about",
         tr("&About Tilestride"),
         {},
         {},
         [window] {
             ask(window, tr("About Tilestride"),
                 fmt(tr("Tilestride %1, a 2D tile level editor.\nIt runs on Qt %2."),
                     QCoreApplication::applicationVersion(), QString(qVersion())),
                 {tr("Close")});
         }},
    };
}

} // namespace tilestride
