#include "app/actions/tables.h"
#include "core/edits/layer_edits.h"

namespace tilestride {

ActionTable layerActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Document& document = editor.document;
    const auto rename = [&docks = parts.docks] {
        docks.bringUp("layers");
        docks.layers->rename();
    };
    const auto adding = [&editor, rename](bool sameTiles) {
        return [&editor, rename, sameTiles] {
            const QString name = fmt(tr("layer %1"), tileLayers(editor.document.level().layers).size() + 1);
            if (editor.edit(tr("Add layer"), [&](EditState& state) { return addLayer(state, name, sameTiles); }))
                rename();
        };
    };
    const auto moving = [&](ActionSpec spec, int places) {
        spec.run = editing(editor, tr("Reorder layers"), [places](EditState& state) { moveLayer(state, places); });
        spec.enabled = [&document, places] { return canMoveLayer(document.state(), places); };
        return spec;
    };
    const auto flag = [&](ActionSpec spec, const QString& step, bool Layer::*which) {
        spec.run = editing(editor, step, [which](EditState& state) { editLayer(state).*which ^= true; });
        spec.checked = [&document, which] { return document.chosenLayer().*which; };
        return spec;
    };
    const auto going = [&document](int places) {
        return [&document, places] {
            const auto layers = tileLayers(document.level().layers);
            const auto position = std::ranges::find(layers, &document.layer()) - layers.begin() + places;
            if (position >= 0 && position < std::ssize(layers))
                document.showLayer(layers[position]->id);
        };
    };
    return {
        {"layer.add", tr("&New Layer"), "add", {}, adding(true)},
        {"layer.addOwn", tr("New Layer with Its &Own Tiles"), {}, {}, adding(false)},
        {"layer.addObjects",
         tr("New O&bject Layer"),
         "object-place",
         {},
         [&editor, rename] {
             if (!editor.edit(tr("Add layer"), [](EditState& state) { return addObjectLayer(state, tr("things")); }))
                 return;
             editor.toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::PlaceObject; });
             rename();
         }},
        {"layer.duplicate", tr("&Duplicate Layer"), "duplicate", shortcut("Ctrl+Shift+D"),
         editing(editor, tr("Duplicate layer"), duplicateLayer)},
        {"layer.rename", tr("&Rename Layer"), "rename", {}, rename},
        {"layer.remove",
         tr("De&lete Layer"),
         "remove",
         {},
         editing(editor, tr("Delete layer"), removeLayer),
         [&document] { return canRemoveLayer(document.state()); }},
        {},
        moving({"layer.raise", tr("R&aise Layer"), "up", shortcut("Ctrl+Shift+Up")}, 1),
        moving({"layer.lower", tr("Lo&wer Layer"), "down", shortcut("Ctrl+Shift+Down")}, -1),
        {"layer.above", tr("Go to the Layer Above"), {}, shortcut("Ctrl+PgUp"), going(1)},
        {"layer.below", tr("Go to the Layer Below"), {}, shortcut("Ctrl+PgDown"), going(-1)},
        {},
        flag({"layer.visible", tr("&Visible"), "eye", shortcut("Ctrl+Shift+H")}, tr("Show or hide layer"),
             &Layer::visible),
        flag({"layer.locked", tr("Loc&ked"), "lock", shortcut("Ctrl+Shift+L")}, tr("Lock or unlock layer"),
             &Layer::locked),
        flag({"layer.solid", tr("&Solid"), "solid"}, tr("Make a layer solid or not"), &Layer::solid),
        flag({"layer.aboveHero", tr("Drawn Above the &Hero"), "above-hero"}, tr("Draw above or below the hero"),
             &Layer::aboveHero),
    };
}

} // namespace tilestride
