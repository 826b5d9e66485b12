#include "app/actions/tables.h"
#include "core/edits/object_edits.h"

namespace tilestride {

ActionTable objectActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Desk& desk = editor.desk;
    const auto selected = [&editor, &stage = parts.stage] {
        return !stage.canvas().isHidden() && !editor.document.work().objects.isEmpty();
    };
    const auto tool = [&desk](ActionSpec spec, Tool which) {
        spec.run = [&desk, which] { desk.configure([=](ToolSettings& settings) { settings.tool = which; }); };
        spec.checked = [&desk, which] { return desk.settings().tool == which; };
        return spec;
    };
    return {
        tool({"tool.objects", tr("&Select Objects"), "object-select", shortcut("Q")}, Tool::Objects),
        tool({"tool.placeObject", tr("&Place Objects"), "object-place", shortcut("A")}, Tool::PlaceObject),
        {"object.snap",
         tr("S&nap to Half Cells"),
         "snap",
         {},
         [&desk] { desk.configure([](ToolSettings& settings) { settings.snap ^= true; }); },
         {},
         [&desk] { return desk.settings().snap; }},
        {},
        {"object.duplicate", tr("&Duplicate Objects"), "duplicate", shortcut("Ctrl+D"),
         editing(editor, tr("Duplicate objects"),
                 [](Work& work) {
                     const QSize tile = work.project.levels[work.level].settings.tileSize;
                     duplicateObjects(work, QPointF(tile.width(), 0));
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
