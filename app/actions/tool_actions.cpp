#include "app/actions/tables.h"
#include "core/edits/door_edits.h"
#include "widgets/dialogs/door_dialog.h"

namespace tilestride {
namespace {

ActionSpec settingToggle(Desk& desk, ActionSpec spec, bool ToolSettings::*setting)
{
    spec.run = [&desk, setting] { desk.configure([=](ToolSettings& settings) { settings.*setting ^= true; }); };
    spec.checked = [&desk, setting] { return desk.settings().*setting; };
    return spec;
}

} // namespace

ActionTable toolActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Desk& desk = editor.desk;
    const auto tool = [&desk](ActionSpec spec, Tool which) {
        spec.run = [&desk, which] { desk.configure([=](ToolSettings& settings) { settings.tool = which; }); };
        spec.checked = [&desk, which] { return desk.settings().tool == which; };
        return spec;
    };
    const auto grow = [&desk](int by) {
        return [&desk, by] {
            desk.configure([=](ToolSettings& settings) {
                settings.size = std::clamp(settings.size + by, 1, ToolSettings::largestSize);
            });
        };
    };
    const auto hasDoor = [&desk] { return desk.chosenDoor() != nullptr; };
    return {
        tool({"tool.brush", tr("&Brush"), "brush", shortcut("B")}, Tool::Brush),
        tool({"tool.eraser", tr("&Eraser"), "eraser", shortcut("E")}, Tool::Eraser),
        tool({"tool.fill", tr("&Fill"), "fill", shortcut("F")}, Tool::Fill),
        tool({"tool.shape", tr("Sha&pes"), "shape-rectangle", shortcut("P")}, Tool::Shape),
        tool({"tool.select", tr("&Rectangle Select"), "select-rectangle", shortcut("R")}, Tool::SelectRectangle),
        tool({"tool.wand", tr("&Wand"), "select-wand", shortcut("W")}, Tool::Wand),
        tool({"tool.same", tr("Select &Same Tile"), "select-same", shortcut("S")}, Tool::SameTile),
        tool({"tool.door", tr("D&oor"), "door", shortcut("O")}, Tool::Door),
        tool({"tool.start", tr("S&tart"), "start", shortcut("T")}, Tool::Start),
        {},
        {"tool.larger", tr("Larger Brush"), {}, shortcut("]"), grow(1)},
        {"tool.smaller", tr("Smaller Brush"), {}, shortcut("["), grow(-1)},
        settingToggle(desk, {"tool.allLayers", tr("Erase, Capture and Move on &All Layers"), "layers", shortcut("L")},
                      &ToolSettings::allLayers),
        {},
        {"door.edit",
         tr("Change Door…"),
         "settings",
         {},
         [&editor, window = &parts.window] {
             const Door door = *editor.desk.chosenDoor();
             placeDoorByDialog(window, editor, door.area, door.exit);
         },
         hasDoor},
        {"door.remove",
         tr("Remove Door"),
         "remove",
         {},
         editing(editor, tr("Remove door"), [&desk](Work& work) { removeDoor(work, desk.chosenDoor()->id); }),
         hasDoor},
        {},
    };
}

ActionTable shapeActions(const Parts& parts)
{
    const auto shape = [&desk = parts.editor.desk](ActionSpec spec, Shape which) {
        spec.run = [&desk, which] {
            desk.configure([=](ToolSettings& settings) {
                settings.tool = Tool::Shape;
                settings.shape = which;
            });
        };
        spec.checked = [&desk, which] { return desk.settings().shape == which; };
        return spec;
    };
    return {
        shape({"shape.line", tr("&Line"), "shape-line"}, Shape::Line),
        shape({"shape.rectangle", tr("&Rectangle"), "shape-rectangle"}, Shape::Rectangle),
        shape({"shape.filledRectangle", tr("&Filled Rectangle"), "shape-rectangle-filled"}, Shape::FilledRectangle),
        shape({"shape.ellipse", tr("&Ellipse"), "shape-ellipse"}, Shape::Ellipse),
        shape({"shape.filledEllipse", tr("F&illed Ellipse"), "shape-ellipse-filled"}, Shape::FilledEllipse),
    };
}

ActionTable stampActions(const Parts& parts)
{
    Desk& desk = parts.editor.desk;
    const auto turning = [&desk](Turn turn) {
        return [&desk, turn] {
            desk.configure([=](ToolSettings& settings) { settings.clip.stamp = turned(settings.clip.stamp, turn); });
        };
    };
    return {
        {"stamp.flipHorizontal", tr("Flip &Horizontally"), "flip-horizontal", shortcut("X"),
         turning(Turn::FlipHorizontal)},
        {"stamp.flipVertical", tr("Flip &Vertically"), "flip-vertical", shortcut("Y"), turning(Turn::FlipVertical)},
        {"stamp.rotateRight", tr("Rotate &Right"), "rotate-right", shortcut("Z"), turning(Turn::RotateRight)},
        {"stamp.rotateLeft", tr("Rotate &Left"), "rotate-left", shortcut("Shift+Z"), turning(Turn::RotateLeft)},
        settingToggle(desk, {"stamp.scatter", tr("&Scatter at Random"), "scatter", shortcut("D")},
                      &ToolSettings::scatter),
    };
}

ActionTable storedStampActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    ActionTable table;
    for (int digit = 1; digit <= 9; ++digit)
        table.push_back(
            {fmt("stamp.recall%1", digit),
             fmt(tr("Recall Stamp %1"), digit),
             {},
             shortcut(toText(digit)),
             [&editor, digit] {
                 editor.desk.paintWith({editor.document.project(), editor.document.project().stamps[digit]});
             },
             [&editor, digit] { return editor.document.project().stamps.contains(digit); }});
    table.emplace_back();
    for (int digit = 1; digit <= 9; ++digit)
        table.push_back({fmt("stamp.store%1", digit),
                         fmt(tr("Store Stamp %1"), digit),
                         {},
                         shortcut(fmt("Ctrl+%1", digit)),
                         [&editor, digit] {
                             editor.edit(tr("Store stamp"), [&](Work& work) {
                                 storeStamp(work.project, digit, editor.desk.settings().clip);
                             });
                             emit editor.notice(fmt(tr("Stored. Press %1 to take this stamp up again."), digit));
                         },
                         [&editor] { return !editor.desk.settings().clip.isEmpty(); }});
    return table;
}

} // namespace tilestride
