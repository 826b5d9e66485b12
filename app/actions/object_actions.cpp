#include "app/actions/tables.h"
#include "core/edits/object_edits.h"

namespace tilestride {

ActionTable objectActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Toolbox& toolbox = editor.toolbox;
    const auto selected = [&editor, &stage = parts.stage] {
        return !stage.canvas().isHidden() && !editor.document.state().objects.isEmpty();
    };
    const auto tool = [&toolbox](ActionSpec spec, Tool which) {
        spec.run = [&toolbox, which] { toolbox.configure([=](ToolSettings& settings) { settings.tool = which; }); };
        spec.checked = [&toolbox, which] { return toolbox.settings().tool == which; };
        return spec;
    };
    return {
        tool({"tool.objects", tr("&Select Objects"), "object-select", shortcut("Q")}, Tool::Objects),
        tool({"tool.placeObject", tr("&Place Objects"), "object-place", shortcut("A")}, Tool::PlaceObject),
        {"object.snap",
         tr("S&nap to Half Cells"),
         "snap",
         {},
         [&toolbox] { toolbox.configure([](ToolSettings& settings) { settings.snap ^= true; }); },
         {},
         [&toolbox] { return toolbox.settings().snap; }},
        {},
        {"object.duplicate", tr("&Duplicate Objects"), "duplicate", shortcut("Ctrl+D"),
         editing(editor, tr("Duplicate objects"),
                 [](EditState& state) {
                     const QSize tile = state.project.levels[state.level].lattice().boxSize();
                     duplicateObjects(state, QPointF(tile.width(), 0));
                 }),
         selected},
        {"object.remove",
         tr("De&lete Objects"),
         "remove",
         {},
         editing(editor, tr("Delete objects"), removeObjects),
         selected},
        {"object.properties", tr("P&roperties"), "settings", shortcut("Shift+P"),
         [&docks = parts.docks] { docks.bringUp("properties"); }},
    };
}

} // namespace tilestride
