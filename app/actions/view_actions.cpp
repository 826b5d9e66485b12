#include "app/actions/tables.h"

namespace tilestride {

ActionSpec viewToggle(Editor& editor, ActionSpec spec, bool ViewOptions::*option)
{
    spec.run = [&editor, option] { editor.setView(option, !(editor.view().*option)); };
    spec.checked = [&editor, option] { return editor.view().*option; };
    return spec;
}

ActionTable viewActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Stage& stage = parts.stage;
    return {
        {"view.zoomIn", tr("Zoom &In"), "zoom-in", shortcut("Ctrl++; Ctrl+="),
         [&stage] { stage.shownView().zoomBy(1); }},
        {"view.zoomOut", tr("Zoom &Out"), "zoom-out", shortcut("Ctrl+-"), [&stage] { stage.shownView().zoomBy(-1); }},
        {"view.actualSize", tr("&Actual Size"), {}, shortcut("Ctrl+0"), [&stage] { stage.shownView().zoomTo(1); }},
        {"view.fit", tr("&Fit"), "zoom-fit", shortcut("Ctrl+/"), [&stage] { stage.shownView().fit(); }},
        {},
        viewToggle(editor, {"view.grid", tr("&Grid"), "grid", shortcut("Ctrl+G")}, &ViewOptions::grid),
        viewToggle(editor, {"view.keys", tr("&Key Colours"), "keys", shortcut("K")}, &ViewOptions::keyColors),
        viewToggle(editor, {"view.dim", tr("&Dim Other Layers"), {}, shortcut("H")}, &ViewOptions::dimOthers),
        viewToggle(editor, {"view.marks", tr("Doo&rs and Start"), "door"}, &ViewOptions::marks),
        viewToggle(editor, {"view.solid", tr("&Solid Cells"), "solid", shortcut("C")}, &ViewOptions::solid),
        viewToggle(editor, {"view.screens", tr("Screen &Boundaries"), "screens", shortcut("Shift+B")},
                   &ViewOptions::screens),
        {"view.world", tr("&World"), "world", shortcut("M"), [&stage] { stage.showWorld(!stage.showsWorld()); },
         [&stage] { return !stage.isPlayingAlone(); }, [&stage] { return stage.showsWorld(); }},
        {},
    };
}

ActionTable panelActions(const Parts& parts)
{
    Docks& docks = parts.docks;
    ActionTable table;
    for (QDockWidget* dock : docks.all()) {
        const QString id = dock->objectName().chopped(4);
        table.push_back({"panel." + id,
                         dock->windowTitle(),
                         {},
                         {},
                         [&docks, dock, id] { dock->isHidden() ? docks.bringUp(id) : dock->hide(); },
                         {},
                         [dock] { return !dock->isHidden(); }});
    }
    table.emplace_back();
    table.push_back({"panel.hideAll",
                     tr("&Hide All (Tab on the Canvas)"),
                     {},
                     {},
                     [&docks] { docks.setHidden(!docks.areHidden()); },
                     {},
                     [&docks] { return docks.areHidden(); }});
    table.push_back({"panel.reset", tr("&Reset Layout"), {}, {}, [&docks] { docks.resetLayout(); }});
    return table;
}

} // namespace tilestride
