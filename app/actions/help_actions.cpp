#include "app/actions/tables.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/manual_window.h"

namespace tilestride {

ActionTable helpActions(const Parts& parts)
{
    QWidget* window = &parts.window;
    return {
        {"help.tutorial",
         Tr::tr("Ten-Minute &Tutorial"),
         "manual",
         {},
         [window] { showManual(window, "tutorial.md"); }},
        {"help.manual", Tr::tr("&Manual"), {}, shortcut("F1", "Ctrl+?"), [window] { showManual(window, "README.md"); }},
        {},
        {"help.about",
         Tr::tr("&About Tilestride"),
         {},
         {},
         [window] {
             ask(window, Tr::tr("About Tilestride"),
                 fmt(Tr::tr("Tilestride %1, a 2D tile level editor.\nIt runs on Qt %2."),
                     QCoreApplication::applicationVersion(), QString(qVersion())),
                 {Tr::tr("Close")});
         }},
    };
}

} // namespace tilestride
