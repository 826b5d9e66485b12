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
        toolChoice(toolbox, {"tool.objects", Tr::tr("&Select Objects"), "object-select", shortcut("Q")}, Tool::Objects),
        toolChoice(toolbox, {"tool.placeObject", Tr::tr("&Place Objects"), "object-place", shortcut("A")},
                   Tool::PlaceObject),
        {"object.text",
         Tr::tr("Place Te&xt"),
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
         Tr::tr("S&nap to Half Cells"),
         "snap",
         {},
         [&toolbox] { toolbox.configure([](ToolSettings& settings) { settings.snap ^= true; }); },
         {},
         [&toolbox] { return toolbox.settings().snap; }},
        {},
        {"type.add",
         Tr::tr("Ne&w Type…"),
         "add",
         {},
         [&editor, &docks = parts.docks, window] {
             QString made;
             editor.edit(Tr::tr("Add type"), [&](EditState& state) { made = addObjectType(state); });
             docks.bringUp("types");
             editTypes(window, editor, made, true);
         }},
        {"type.edit", Tr::tr("&Types and Enums…"), "settings", shortcut("Ctrl+T"),
         [&editor, window] {
             const MapObject* object =
                 editor.toolbox.settings().tool == Tool::Objects
                     ? findObject(editor.document.level(), editor.document.state().objects.value(0)).object
                     : nullptr;
             editTypes(window, editor, QString(object ? object->type : editor.toolbox.settings().objectType));
         }},
        {"object.list", Tr::tr("&Find Objects"), "search", shortcut("Ctrl+Shift+F"),
         [&docks = parts.docks] {
             docks.bringUp("objects");
             docks.objects->setFocus(Qt::TabFocusReason);
         }},
        {},
        {"object.duplicate", Tr::tr("&Duplicate Objects"), "duplicate", shortcut("Ctrl+D"),
         editing(editor, Tr::tr("Duplicate objects"),
                 [](EditState& state) {
                     const QSize tile = state.project.levels[state.level].lattice().boxSize();
                     duplicateObjects(state, QPointF(tile.width(), 0));
                 }),
         selected},
        {"object.remove",
         Tr::tr("De&lete Objects"),
         "remove",
         {},
         editing(editor, Tr::tr("Delete objects"), removeObjects),
         selected},
        {"object.toLayer",
         Tr::tr("&Move to Layer…"),
         "layers",
         {},
         [&editor, window] { askObjectLayer(window, editor); },
         selected},
        {"object.properties", Tr::tr("P&roperties"), "settings", shortcut("Shift+P"),
         [&docks = parts.docks] { docks.bringUp("properties"); }},
    };
}

ActionTable arrangingActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    const auto flipping = [&](ActionSpec spec, unsigned flip) {
        spec.run = editing(editor, Tr::tr("Flip objects"), [flip](EditState& state) { flipObjects(state, flip); });
        spec.enabled = whenObjectsAreSelected(parts);
        return spec;
    };
    const auto restacking = [&](ActionSpec spec, Restacking how) {
        spec.run = [&editor, how] {
            bool wasByHeight = false;
            editor.edit(Tr::tr("Reorder objects"), [&](EditState& state) { wasByHeight = restackObjects(state, how); });
            if (wasByHeight)
                emit editor.notice(
                    Tr::tr("This layer now draws its objects in your order, and not by their height. “By "
                           "height” in its properties takes that back."));
        };
        spec.enabled = whenObjectsAreSelected(parts);
        return spec;
    };
    const auto aligning = [&](ActionSpec spec, Qt::AlignmentFlag side) {
        spec.run = editing(editor, Tr::tr("Align objects"), [side](EditState& state) { alignObjects(state, side); });
        spec.enabled = whenObjectsAreSelected(parts, 2);
        return spec;
    };
    const auto distributing = [&](ActionSpec spec, Qt::Orientation along) {
        spec.run = editing(editor, Tr::tr("Distribute objects"),
                           [along](EditState& state) { distributeObjects(state, along); });
        spec.enabled = whenObjectsAreSelected(parts, 3);
        return spec;
    };
    return {
        flipping({"object.flipHorizontal", Tr::tr("Flip Objects &Horizontally"), "flip-horizontal"}, FlipHorizontal),
        flipping({"object.flipVertical", Tr::tr("Flip Objects &Vertically"), "flip-vertical"}, FlipVertical),
        {},
        restacking({"object.toTop", Tr::tr("Raise to the To&p")}, Restacking::ToTop),
        restacking({"object.raise", Tr::tr("R&aise Objects"), "up", shortcut("Ctrl+]")}, Restacking::Raise),
        restacking({"object.lower", Tr::tr("Lo&wer Objects"), "down", shortcut("Ctrl+[")}, Restacking::Lower),
        restacking({"object.toBottom", Tr::tr("L&ower to the Bottom")}, Restacking::ToBottom),
        {},
        aligning({"object.alignLeft", Tr::tr("Align &Left")}, Qt::AlignLeft),
        aligning({"object.alignCentres", Tr::tr("Align &Centres")}, Qt::AlignHCenter),
        aligning({"object.alignRight", Tr::tr("Align &Right")}, Qt::AlignRight),
        aligning({"object.alignTops", Tr::tr("Align &Tops")}, Qt::AlignTop),
        aligning({"object.alignMiddles", Tr::tr("Align &Middles")}, Qt::AlignVCenter),
        aligning({"object.alignBottoms", Tr::tr("Align &Bottoms")}, Qt::AlignBottom),
        {},
        distributing({"object.distributeAcross", Tr::tr("D&istribute Across")}, Qt::Horizontal),
        distributing({"object.distributeDown", Tr::tr("Distribute &Down")}, Qt::Vertical),
    };
}

} // namespace tilestride
