#include "app/actions/tables.h"
#include "app/window/view_settings.h"
#include "widgets/controls/theme.h"
#include "widgets/dialogs/form_dialog.h"
#include <QSettings>

namespace tilestride {

ActionSpec viewToggle(Editor& editor, ActionSpec spec, bool ViewOptions::*option)
{
    spec.run = [&editor, option] { editor.view.set(option, !(editor.view.options().*option)); };
    spec.checked = [&editor, option] { return editor.view.options().*option; };
    return spec;
}

ActionTable viewActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Stage& stage = parts.stage;
    return {
        {"view.zoomIn", Tr::tr("Zoom &In"), "zoom-in", shortcut("Ctrl++; Ctrl+="),
         [&stage] { stage.shownView().zoomBy(1); }},
        {"view.zoomOut", Tr::tr("Zoom &Out"), "zoom-out", shortcut("Ctrl+-"),
         [&stage] { stage.shownView().zoomBy(-1); }},
        {"view.actualSize", Tr::tr("&Actual Size"), {}, shortcut("Ctrl+0"), [&stage] { stage.shownView().zoomTo(1); }},
        {"view.fit", Tr::tr("&Fit"), "zoom-fit", shortcut("Ctrl+/"), [&stage] { stage.shownView().fit(); }},
        {},
        viewToggle(editor, {"view.grid", Tr::tr("&Grid"), "grid", shortcut("Ctrl+G")}, &ViewOptions::grid),
        viewToggle(editor, {"view.keys", Tr::tr("&Key Colours"), "keys", shortcut("K")}, &ViewOptions::keyColors),
        viewToggle(editor, {"view.dim", Tr::tr("&Dim Other Layers"), {}, shortcut("H")}, &ViewOptions::dimOthers),
        viewToggle(editor, {"view.marks", Tr::tr("Doo&rs and Start"), "door"}, &ViewOptions::marks),
        viewToggle(editor, {"view.solid", Tr::tr("&Solid Cells"), "solid", shortcut("C")}, &ViewOptions::solid),
        viewToggle(editor, {"view.screens", Tr::tr("Screen &Boundaries"), "screens", shortcut("Shift+B")},
                   &ViewOptions::screens),
        {"view.world", Tr::tr("&World"), "world", shortcut("M"), [&stage] { stage.showWorld(!stage.showsWorld()); },
         [&stage] { return !stage.isPlayingAlone(); }, [&stage] { return stage.showsWorld(); }},
    };
}

ActionTable panelActions(const Parts& parts)
{
    Docks& docks = parts.docks;
    ActionTable table;
    for (QDockWidget* dock : docks.all()) {
        const QString id = dock->objectName().chopped(4);
        // A panel behind another's tab is not hidden, but cannot be seen either.
        const auto isSeen = [dock] { return !dock->visibleRegion().isEmpty(); };
        table.push_back({"panel." + id,
                         dock->windowTitle(),
                         {},
                         {},
                         [&docks, dock, id, isSeen] { isSeen() ? dock->hide() : docks.bringUp(id); },
                         {},
                         isSeen});
    }
    table.emplace_back();
    table.push_back({"panel.hideAll",
                     Tr::tr("&Hide All (Tab on the Canvas)"),
                     {},
                     {},
                     [&docks] { docks.setHidden(!docks.areHidden()); },
                     {},
                     [&docks] { return docks.areHidden(); }});
    return table;
}

ActionTable windowActions(const Parts& parts)
{
    Docks& docks = parts.docks;
    const auto workspace = [&docks, &editor = parts.editor](Workspace which, const QString& text) {
        const int number = static_cast<int>(which);
        return ActionSpec{fmt("workspace.%1", workspaceNames.at(number)),
                          text,
                          {},
                          shortcut(fmt("Alt+%1", number + 1)),
                          [&docks, &editor, which] {
                              docks.showWorkspace(which);
                              if (which != Workspace::Art)
                                  editor.art.setAssigning(false);
                          },
                          {},
                          [&docks, which] { return docks.workspace() == which; }};
    };
    const auto resetSettings = [parts] {
        if (ask(&parts.window, Tr::tr("Reset All Settings?"),
                Tr::tr("This resets the layouts, the theme, the overlays and the keyboard shortcuts, and clears the "
                       "recent "
                       "files."),
                {Tr::tr("&Reset"), Tr::tr("Cancel")}) != 0)
            return;
        for (QAction* action : parts.actions.all())
            parts.actions.setKeys(action, parts.actions.defaultKeys(action));
        resetViewOptions(parts.editor);
        parts.docks.showWorkspace(Workspace::Design);
        parts.docks.resetLayout();
        QSettings().clear();
        applyTheme();
    };
    return {
        workspace(Workspace::Design, Tr::tr("&Design")),
        workspace(Workspace::Art, Tr::tr("&Art")),
        workspace(Workspace::Test, Tr::tr("&Test")),
        {"panel.reset", Tr::tr("&Reset Layout"), {}, {}, [&docks] { docks.resetLayout(); }},
        {},
        {"panel.next", Tr::tr("&Next Panel"), {}, shortcut("Ctrl+Tab", "Meta+Tab"), [&docks] { docks.focusPanel(1); }},
        {"panel.previous",
         Tr::tr("Pre&vious Panel"),
         {},
         shortcut("Ctrl+Shift+Tab", "Meta+Shift+Tab"),
         [&docks] { docks.focusPanel(-1); }},
        {},
        {"settings.light",
         Tr::tr("&Light Theme"),
         {},
         {},
         [] { chooseTheme(chosenTheme() == Theme::Light ? Theme::Dark : Theme::Light); },
         {},
         [] { return chosenTheme() == Theme::Light; }},
        {"settings.reset", Tr::tr("Reset All &Settings…"), {}, {}, resetSettings},
        {},
    };
}

} // namespace tilestride
