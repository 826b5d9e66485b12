#include "app/actions/tables.h"
#include "core/base/paths.h"
#include "core/edits/layer_arranging.h"
#include "core/edits/layer_edits.h"
#include "widgets/dialogs/sheet_dialog.h"
#include <QFileDialog>

namespace tilestride {

ActionTable layerActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Document& document = editor.document;
    const auto rename = [&docks = parts.docks] {
        docks.bringUp("layers");
        docks.layers->rename();
    };
    const auto freeName = [&editor](const QString& name) {
        return editor.view.options().everyLevel ? layerNameFreeEverywhere(editor.document.project(), name) : name;
    };
    const auto adding = [&editor, rename, freeName](bool sameTiles) {
        return [&editor, rename, freeName, sameTiles] {
            const QString name = freeName(fmt(tr("layer %1"), tileLayers(editor.document.level().layers).size() + 1));
            // Its own tiles are the same ones in every level.
            const LegendId own = LegendId::make();
            if (editor.editLayers(tr("Add layer"), [&](EditState& state) {
                    if (sameTiles)
                        return addLayer(state, name, true);
                    if (!state.project.legends.find(own))
                        state.project.legends.add({own});
                    return insertLayer(state, makeTileLayer(name, own, state.project.levels[state.level].size));
                }))
                rename();
        };
    };
    const auto moving = [&](ActionSpec spec, int places) {
        spec.run = [&editor, places] {
            editor.editLayers(tr("Reorder layers"), [places](EditState& state) {
                moveLayer(state, places);
                return Status();
            });
        };
        spec.enabled = [&document, places] { return canMoveLayer(document.state(), places); };
        return spec;
    };
    const auto flag = [&](ActionSpec spec, const QString& step, bool Layer::*which) {
        spec.run = editing(editor, step, [which](EditState& state) {
            changeSelectedLayers(state, [which, on = !(editLayer(state).*which)](Layer& layer) {
                // A layer cannot be both above the hero and sorted with him.
                if (on && (which == &Layer::byDepth || which == &Layer::aboveHero))
                    layer.byDepth = layer.aboveHero = false;
                layer.*which = on;
            });
        });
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
         [&editor, rename, freeName] {
             if (!editor.editLayers(tr("Add layer"), [name = freeName(tr("things"))](EditState& state) {
                     return addObjectLayer(state, name);
                 }))
                 return;
             editor.toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::PlaceObject; });
             rename();
         }},
        {"layer.addImage",
         tr("New &Image Layer…"),
         "sheet",
         {},
         [parts, freeName] {
             const QString path = QFileDialog::getOpenFileName(&parts.window, tr("New Image Layer"),
                                                               parts.files.folder(), imageFilter());
             if (!path.isEmpty() &&
                 parts.editor.editLayers(tr("Add layer"), [path, name = freeName(stemOf(path))](EditState& state) {
                     return addImageLayer(state, name, path);
                 }))
                 parts.actions["layer.properties"]->trigger();
         }},
        {"layer.duplicate", tr("&Duplicate Layer"), "duplicate", shortcut("Ctrl+Shift+D"),
         editing(editor, tr("Duplicate layer"), duplicateLayer)},
        {"layer.rename", tr("&Rename Layer"), "rename", {}, rename},
        {"layer.remove",
         tr("De&lete Layer"),
         "remove",
         {},
         [&editor] {
             editor.editLayers(tr("Delete layer"), [](EditState& state) {
                 removeLayer(state);
                 return Status();
             });
         },
         [&document] { return canRemoveLayer(document.state()); }},
        {},
        {"layer.group",
         tr("&Group Layers"),
         "open",
         {},
         [&editor, rename, freeName] {
             if (editor.editLayers(tr("Group layers"), [name = freeName(tr("group"))](EditState& state) {
                     return groupLayers(state, name);
                 }))
                 rename();
         }},
        {"layer.ungroup",
         tr("&Ungroup"),
         {},
         {},
         [&editor] {
             editor.editLayers(tr("Ungroup layers"), [](EditState& state) {
                 ungroupLayer(state);
                 return Status();
             });
         },
         [&document] { return document.chosenLayer().group() != nullptr; }},
        {"layer.mergeDown",
         tr("&Merge Down"),
         {},
         {},
         [&editor] {
             QStringList costs;
             editor.editLayers(tr("Merge layer down"), [&](EditState& state) {
                 return mergeLayerDown(state).map([&](const QString& said) {
                     if (!said.isEmpty())
                         costs << fmt("%1: %2", state.project.levels[state.level].name, said);
                 });
             });
             if (!costs.isEmpty())
                 emit editor.notice(costs.size() > 3 ? costs.first(3).join(u' ') + u'…' : costs.join(u' '));
         },
         [&document] { return hasLayerToMergeInto(document.state()); }},
        viewToggle(editor, {"layer.everyLevel", tr("Change in &Every Level")}, &ViewOptions::everyLevel),
        {},
        moving({"layer.raise", tr("R&aise Layer"), "up", shortcut("Ctrl+Shift+Up")}, 1),
        moving({"layer.lower", tr("Lo&wer Layer"), "down", shortcut("Ctrl+Shift+Down")}, -1),
        {"layer.above", tr("Go to the Layer Above"), {}, shortcut("Ctrl+PgUp"), going(1)},
        {"layer.below", tr("Go to the Layer Below"), {}, shortcut("Ctrl+PgDown"), going(-1)},
        {},
        flag({"layer.visible", tr("&Visible"), "eye", shortcut("Ctrl+Shift+H")}, tr("Show or hide layer"),
             &Layer::visible),
        viewToggle(editor, {"layer.solo", tr("Solo"), {}, shortcut("Shift+H")}, &ViewOptions::solo),
        flag({"layer.locked", tr("Loc&ked"), "lock", shortcut("Ctrl+Shift+L")}, tr("Lock or unlock layer"),
             &Layer::locked),
        flag({"layer.solid", tr("&Solid"), "solid"}, tr("Make a layer solid or not"), &Layer::solid),
        flag({"layer.aboveHero", tr("Drawn Above the &Hero"), "above-hero"}, tr("Draw above or below the hero"),
             &Layer::aboveHero),
        flag({"layer.byDepth", tr("Sort by Depth"), "depth"}, tr("Sort by depth or not"), &Layer::byDepth),
        {"layer.properties",
         tr("Layer &Properties"),
         "settings",
         {},
         [&docks = parts.docks] {
             docks.bringUp("properties");
             docks.properties->showHolder(Holder::Layer);
         }},
    };
}

} // namespace tilestride
