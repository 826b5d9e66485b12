#include "app/actions/tables.h"
#include "core/edits/clip_turning.h"
#include "core/edits/copy_edits.h"
#include "core/edits/door_edits.h"
#include "core/edits/object_arranging.h"
#include "widgets/dialogs/door_dialog.h"

namespace tilestride {
namespace {

/// Flips the selected objects or copy, or else what is held to be placed or painted.
void flipWhatIsAtHand(Editor& editor, unsigned flip)
{
    Toolbox& toolbox = editor.toolbox;
    const ToolSettings& now = toolbox.settings();
    const EditState& state = editor.document.state();
    const bool isAboutToPlace = now.prefab && toolbox.hovered() && !copyToTake(state, *toolbox.hovered());
    if (now.tool == Tool::Objects && !state.objects.isEmpty())
        editor.edit(Tr::tr("Flip objects"), [flip](EditState& edited) { flipObjects(edited, flip); });
    else if (now.tool == Tool::Prefab && state.copy && !isAboutToPlace)
        editor.edit(Tr::tr("Flip copy"), [flip](EditState& edited) { return flipCopy(edited, flip); });
    else if (now.tool == Tool::Prefab)
        toolbox.configure([flip](ToolSettings& settings) { settings.prefabFlips ^= flip; });
    else
        toolbox.configure([&](ToolSettings& settings) {
            settings.clip = turned(settings.clip, flip == FlipHorizontal ? Turn::FlipHorizontal : Turn::FlipVertical,
                                   toolbox.lattice().tiling());
        });
}

ActionSpec mirrorToggle(Toolbox& toolbox, ActionSpec spec, unsigned flip)
{
    spec.run = [&toolbox, flip] { toolbox.configure([=](ToolSettings& settings) { settings.mirrors ^= flip; }); };
    spec.checked = [&toolbox, flip] { return (toolbox.settings().mirrors & flip) != 0; };
    return spec;
}

ActionSpec settingToggle(Toolbox& toolbox, ActionSpec spec, bool ToolSettings::*setting)
{
    spec.run = [&toolbox, setting] { toolbox.configure([=](ToolSettings& settings) { settings.*setting ^= true; }); };
    spec.checked = [&toolbox, setting] { return toolbox.settings().*setting; };
    return spec;
}

} // namespace

ActionSpec toolChoice(Toolbox& toolbox, ActionSpec spec, Tool tool)
{
    spec.run = [&toolbox, tool] { toolbox.configure([=](ToolSettings& settings) { settings.tool = tool; }); };
    spec.checked = [&toolbox, tool] { return toolbox.settings().tool == tool; };
    return spec;
}

ActionTable toolActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Toolbox& toolbox = editor.toolbox;
    const auto tool = [&toolbox](ActionSpec spec, Tool which) { return toolChoice(toolbox, std::move(spec), which); };
    const auto grow = [&toolbox](int by) {
        return [&toolbox, by] {
            toolbox.configure([=](ToolSettings& settings) {
                settings.size = std::clamp(settings.size + by, 1, ToolSettings::largestSize);
            });
        };
    };
    const auto hasDoor = [&toolbox] { return toolbox.chosenDoor() != nullptr; };
    return {
        tool({"tool.brush", Tr::tr("&Brush"), "brush", shortcut("B")}, Tool::Brush),
        tool({"tool.eraser", Tr::tr("&Eraser"), "eraser", shortcut("E")}, Tool::Eraser),
        tool({"tool.fill", Tr::tr("&Fill"), "fill", shortcut("F")}, Tool::Fill),
        tool({"tool.shape", Tr::tr("Sha&pes"), "shape-rectangle", shortcut("P")}, Tool::Shape),
        tool({"tool.select", Tr::tr("&Rectangle Select"), "select-rectangle", shortcut("R")}, Tool::SelectRectangle),
        tool({"tool.lasso", Tr::tr("&Lasso"), "select-lasso", shortcut("Shift+R")}, Tool::Lasso),
        tool({"tool.wand", Tr::tr("&Wand"), "select-wand", shortcut("W")}, Tool::Wand),
        tool({"tool.same", Tr::tr("Select &Same Tile"), "select-same", shortcut("S")}, Tool::SameTile),
        tool({"tool.door", Tr::tr("D&oor"), "door", shortcut("O")}, Tool::Door),
        tool({"tool.start", Tr::tr("S&tart"), "start", shortcut("T")}, Tool::Start),
        {},
        {"tool.larger", Tr::tr("Larger Brush"), {}, shortcut("]"), grow(1)},
        {"tool.smaller", Tr::tr("Smaller Brush"), {}, shortcut("["), grow(-1)},
        settingToggle(toolbox,
                      {"tool.allLayers", Tr::tr("Erase, Capture and Move on &All Layers"), "layers", shortcut("L")},
                      &ToolSettings::allLayers),
        {},
        {"door.edit",
         Tr::tr("Change Door…"),
         "settings",
         {},
         [&editor, window = &parts.window] {
             const Door door = *editor.toolbox.chosenDoor();
             placeDoorByDialog(window, editor, door.area, door.exit);
         },
         hasDoor},
        {"door.remove",
         Tr::tr("Remove Door"),
         "remove",
         {},
         editing(editor, Tr::tr("Remove door"),
                 [&toolbox](EditState& state) { removeDoor(state, toolbox.chosenDoor()->id); }),
         hasDoor},
        {},
    };
}

ActionTable shapeActions(const Parts& parts)
{
    const auto shape = [&toolbox = parts.editor.toolbox](ActionSpec spec, Shape which) {
        spec.run = [&toolbox, which] {
            toolbox.configure([=](ToolSettings& settings) {
                settings.tool = Tool::Shape;
                settings.shape = which;
            });
        };
        spec.checked = [&toolbox, which] { return toolbox.settings().shape == which; };
        return spec;
    };
    return {
        shape({"shape.line", Tr::tr("&Line"), "shape-line"}, Shape::Line),
        shape({"shape.rectangle", Tr::tr("&Rectangle"), "shape-rectangle"}, Shape::Rectangle),
        shape({"shape.filledRectangle", Tr::tr("&Filled Rectangle"), "shape-rectangle-filled"}, Shape::FilledRectangle),
        shape({"shape.ellipse", Tr::tr("&Ellipse"), "shape-ellipse"}, Shape::Ellipse),
        shape({"shape.filledEllipse", Tr::tr("F&illed Ellipse"), "shape-ellipse-filled"}, Shape::FilledEllipse),
    };
}

ActionTable stampActions(const Parts& parts)
{
    Toolbox& toolbox = parts.editor.toolbox;
    const auto turning = [&toolbox](Turn turn) {
        return [&toolbox, turn] {
            toolbox.configure([&](ToolSettings& settings) {
                settings.clip = turned(settings.clip, turn, toolbox.lattice().tiling());
            });
        };
    };
    return {
        {"stamp.flipHorizontal", Tr::tr("Flip &Horizontally"), "flip-horizontal", shortcut("X"),
         [&editor = parts.editor] { flipWhatIsAtHand(editor, FlipHorizontal); }},
        {"stamp.flipVertical", Tr::tr("Flip &Vertically"), "flip-vertical", shortcut("Y"),
         [&editor = parts.editor] { flipWhatIsAtHand(editor, FlipVertical); }},
        {"stamp.rotateRight", Tr::tr("Rotate &Right"), "rotate-right", shortcut("Z"), turning(Turn::RotateRight)},
        {"stamp.rotateLeft", Tr::tr("Rotate &Left"), "rotate-left", shortcut("Shift+Z"), turning(Turn::RotateLeft)},
        settingToggle(toolbox, {"stamp.scatter", Tr::tr("&Scatter at Random"), "scatter", shortcut("D")},
                      &ToolSettings::scatter),
        mirrorToggle(toolbox,
                     {"stamp.mirrorAcross", Tr::tr("&Mirror Left and Right"), "mirror-across", shortcut("Shift+X")},
                     FlipHorizontal),
        mirrorToggle(toolbox,
                     {"stamp.mirrorDown", Tr::tr("Mirror &Top and Bottom"), "mirror-down", shortcut("Shift+Y")},
                     FlipVertical),
    };
}

ActionTable storedStampActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    ActionTable table;
    for (int digit = 1; digit <= 9; ++digit)
        table.push_back(
            {fmt("stamp.recall%1", digit),
             fmt(Tr::tr("Recall Stamp %1"), digit),
             {},
             shortcut(toText(digit)),
             [&editor, digit] {
                 editor.toolbox.paintWith({editor.document.project(), editor.document.project().stamps[digit]});
             },
             [&editor, digit] { return editor.document.project().stamps.contains(digit); }});
    table.emplace_back();
    for (int digit = 1; digit <= 9; ++digit)
        table.push_back(
            {fmt("stamp.store%1", digit),
             fmt(Tr::tr("Store Stamp %1"), digit),
             {},
             shortcut(fmt("Ctrl+%1", digit)),
             [&editor, digit] {
                 editor.edit(Tr::tr("Store stamp"), [&](EditState& state) {
                     storeStamp(state.project, digit, editor.toolbox.settings().clip);
                 });
                 emit editor.notice(
                     fmt(editor.toolbox.settings().clip.things.isEmpty()
                             ? Tr::tr("Stored. Press %1 to take this stamp up again.")
                             : Tr::tr("Stored without its objects and doors. Press %1 to take its cells up again."),
                         digit));
             },
             [&editor] { return !editor.toolbox.settings().clip.isEmpty(); }});
    return table;
}

} // namespace tilestride
