#include "app/actions/tables.h"
#include "core/edits/object_arranging.h"
#include "core/edits/object_edits.h"
#include "core/edits/type_edits.h"
#include "widgets/dialogs/placing_dialogs.h"
#include "widgets/properties/types_dialog.h"

namespace tilestride {

namespace {

std::function<bool()> whenObjectsAreSelected(const Parts& parts, int least = 1)
{
    return [&editor = parts.editor, &stage = parts.stage, least] {
        return !stage.canvas().isHidden() && editor.document.state().objects.size() >= least;
    };
}

} // namespace

ActionTable objectActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Toolbox& toolbox = editor.toolbox;
    QWidget* window = &parts.window;
    const auto selected = whenObjectsAreSelected(parts);
    return {
        toolChoice(toolbox, {"tool.objects", tr("&Select Objects"), "object-select", shortcut("Q")}, Tool::Objects),
        toolChoice(toolbox, {"tool.placeObject", tr("&Place Objects"), "object-place", shortcut("A")},
                   Tool::PlaceObject),
        {"object.text",
         tr("Place Te&xt"),
         {},
         shortcut("Shift+A"),
         [&toolbox] {
             toolbox.configure([](ToolSettings& settings) {
                 settings.tool = Tool::PlaceObject;
                 settings.objectType.clear();
                 settings.placesText = true;
             });
         }},
        {"object.snap",
         tr("S&nap to Half Cells"),
         "snap",
         {},
         [&toolbox] { toolbox.configure([](ToolSettings& settings) { settings.snap ^= true; }); },
         {},
         [&toolbox] { return toolbox.settings().snap; }},
        {},
        {"type.add",
         tr("Ne&w Type…"),
         "add",
         {},
         [&editor, &docks = parts.docks, window] {
             QString made;
             editor.edit(tr("Add type"), [&](EditState& state) { made = addObjectType(state); });
             docks.bringUp("types");
             editTypes(window, editor, made, true);
         }},
        {"type.edit", tr("&Types and Enums…"), "settings", shortcut("Ctrl+T"),
         [&editor, window] {
             const MapObject* object =
                 editor.toolbox.settings().tool == Tool::Objects
                     ? findObject(editor.document.level(), editor.document.state().objects.value(0)).object
                     : nullptr;
             editTypes(window, editor, QString(object ? object->type : editor.toolbox.settings().objectType));
         }},
        {"object.list", tr("&Find Objects"), "search", shortcut("Ctrl+Shift+F"),
         [&docks = parts.docks] {
             docks.bringUp("objects");
             docks.objects->setFocus(Qt::TabFocusReason);
         }},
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
        {"object.toLayer",
         tr("&Move to Layer…"),
         "layers",
         {},
         [&editor, window] { askObjectLayer(window, editor); },
         selected},
        {"object.properties", tr("P&roperties"), "settings", shortcut("Shift+P"),
         [&docks = parts.docks] { docks.bringUp("properties"); }},
    };
}

ActionTable arrangingActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    const auto flipping = [&](ActionSpec spec, unsigned flip) {
        spec.run = editing(editor, tr("Flip objects"), [flip](EditState& state) { flipObjects(state, flip); });
        spec.enabled = whenObjectsAreSelected(parts);
        return spec;
    };
    const auto restacking = [&](ActionSpec spec, Restacking how) {
        spec.run = [&editor, how] {
            bool wasByHeight = false;
            editor.edit(tr("Reorder objects"), [&](EditState& state) { wasByHeight = restackObjects(state, how); });
            if (wasByHeight)
                emit editor.notice(tr("This layer now draws its objects in your order, and not by their height. “By "
                                      "height” in its properties takes that back."));
        };
        spec.enabled = whenObjectsAreSelected(parts);
        return spec;
    };
    const auto aligning = [&](ActionSpec spec, Qt::AlignmentFlag side) {
        spec.run = editing(editor, tr("Align objects"), [side](EditState& state) { alignObjects(state, side); });
        spec.enabled = whenObjectsAreSelected(parts, 2);
        return spec;
    };
    const auto distributing = [&](ActionSpec spec, Qt::Orientation along) {
        spec.run =
            editing(editor, tr("Distribute objects"), [along](EditState& state) { distributeObjects(state, along); });
        spec.enabled = whenObjectsAreSelected(parts, 3);
        return spec;
    };
    return {
        flipping({"object.flipHorizontal", tr("Flip Objects &Horizontally"), "flip-horizontal"}, FlipHorizontal),
        flipping({"object.flipVertical", tr("Flip Objects &Vertically"), "flip-vertical"}, FlipVertical),
        {},
        restacking({"object.toTop", tr("Raise to the To&p")}, Restacking::ToTop),
        restacking({"object.raise", tr("R&aise Objects"), "up", shortcut("Ctrl+]")}, Restacking::Raise),
        restacking({"object.lower", tr("Lo&wer Objects"), "down", shortcut("Ctrl+[")}, Restacking::Lower),
        restacking({"object.toBottom", tr("L&ower to the Bottom")}, Restacking::ToBottom),
        {},
        aligning({"object.alignLeft", tr("Align &Left")}, Qt::AlignLeft),
        aligning({"object.alignCentres", tr("Align &Centres")}, Qt::AlignHCenter),
        aligning({"object.alignRight", tr("Align &Right")}, Qt::AlignRight),
        aligning({"object.alignTops", tr("Align &Tops")}, Qt::AlignTop),
        aligning({"object.alignMiddles", tr("Align &Middles")}, Qt::AlignVCenter),
        aligning({"object.alignBottoms", tr("Align &Bottoms")}, Qt::AlignBottom),
        {},
        distributing({"object.distributeAcross", tr("D&istribute Across")}, Qt::Horizontal),
        distributing({"object.distributeDown", tr("Distribute &Down")}, Qt::Vertical),
    };
}

} // namespace tilestride
