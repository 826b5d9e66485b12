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
            const QString name =
                freeName(fmt(Tr::tr("layer %1"), tileLayers(editor.document.level().layers).size() + 1));
            // Its own tiles are the same ones in every level.
            const LegendId own = LegendId::make();
            if (editor.editLayers(Tr::tr("Add layer"), [&](EditState& state) {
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
            editor.editLayers(Tr::tr("Reorder layers"), [places](EditState& state) {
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
        {"layer.add", Tr::tr("&New Layer"), "add", {}, adding(true)},
        {"layer.addOwn", Tr::tr("New Layer with Its &Own Tiles"), {}, {}, adding(false)},
        {"layer.addObjects",
         Tr::tr("New O&bject Layer"),
         "object-place",
         {},
         [&editor, rename, freeName] {
             if (!editor.editLayers(Tr::tr("Add layer"), [name = freeName(Tr::tr("things"))](EditState& state) {
                     return addObjectLayer(state, name);
                 }))
                 return;
             editor.toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::PlaceObject; });
             rename();
         }},
        {"layer.addImage",
         Tr::tr("New &Image Layer…"),
         "sheet",
         {},
         [parts, freeName] {
             const QString path = QFileDialog::getOpenFileName(&parts.window, Tr::tr("New Image Layer"),
                                                               parts.storage.folder(), imageFilter());
             if (!path.isEmpty() &&
                 parts.editor.editLayers(Tr::tr("Add layer"), [path, name = freeName(stemOf(path))](EditState& state) {
                     return addImageLayer(state, name, path);
                 }))
                 parts.actions["layer.properties"]->trigger();
         }},
        {"layer.duplicate", Tr::tr("&Duplicate Layer"), "duplicate", shortcut("Ctrl+Shift+D"),
         editing(editor, Tr::tr("Duplicate layer"), duplicateLayer)},
        {"layer.rename", Tr::tr("&Rename Layer"), "rename", {}, rename},
        {"layer.remove",
         Tr::tr("De&lete Layer"),
         "remove",
         {},
         [&editor] {
             editor.editLayers(Tr::tr("Delete layer"), [](EditState& state) {
                 removeLayer(state);
                 return Status();
             });
         },
         [&document] { return canRemoveLayer(document.state()); }},
        {},
        {"layer.group",
         Tr::tr("&Group Layers"),
         "open",
         {},
         [&editor, rename, freeName] {
             if (editor.editLayers(Tr::tr("Group layers"), [name = freeName(Tr::tr("group"))](EditState& state) {
                     return groupLayers(state, name);
                 }))
                 rename();
         }},
        {"layer.ungroup",
         Tr::tr("&Ungroup"),
         {},
         {},
         [&editor] {
             editor.editLayers(Tr::tr("Ungroup layers"), [](EditState& state) {
                 ungroupLayer(state);
                 return Status();
             });
         },
         [&document] { return document.chosenLayer().group() != nullptr; }},
        {"layer.mergeDown",
         Tr::tr("&Merge Down"),
         {},
         {},
         [&editor] {
             QStringList costs;
             editor.editLayers(Tr::tr("Merge layer down"), [&](EditState& state) {
                 return resultOf(editor.document.runner(), Tr::tr("Merging layers…"),
                                 [&] { return mergeLayerDown(state); })
                     .map([&](const QString& said) {
                         if (!said.isEmpty())
                             costs << fmt("%1: %2", state.project.levels[state.level].name, said);
                     });
             });
             if (!costs.isEmpty())
                 emit editor.notice(costs.size() > 3 ? costs.first(3).join(u' ') + u'…' : costs.join(u' '));
         },
         [&document] { return hasLayerToMergeInto(document.state()); }},
        viewToggle(editor, {"layer.everyLevel", Tr::tr("Change in &Every Level")}, &ViewOptions::everyLevel),
        {},
        moving({"layer.raise", Tr::tr("R&aise Layer"), "up", shortcut("Ctrl+Shift+Up")}, 1),
        moving({"layer.lower", Tr::tr("Lo&wer Layer"), "down", shortcut("Ctrl+Shift+Down")}, -1),
        {"layer.above", Tr::tr("Go to the Layer Above"), {}, shortcut("Ctrl+PgUp"), going(1)},
        {"layer.below", Tr::tr("Go to the Layer Below"), {}, shortcut("Ctrl+PgDown"), going(-1)},
        {},
        flag({"layer.visible", Tr::tr("&Visible"), "eye", shortcut("Ctrl+Shift+H")}, Tr::tr("Show or hide layer"),
             &Layer::visible),
        viewToggle(editor, {"layer.solo", Tr::tr("Solo"), {}, shortcut("Shift+H")}, &ViewOptions::solo),
        flag({"layer.locked", Tr::tr("Loc&ked"), "lock", shortcut("Ctrl+Shift+L")}, Tr::tr("Lock or unlock layer"),
             &Layer::locked),
        flag({"layer.solid", Tr::tr("&Solid"), "solid"}, Tr::tr("Make a layer solid or not"), &Layer::solid),
        flag({"layer.aboveHero", Tr::tr("Drawn Above the &Hero"), "above-hero"}, Tr::tr("Draw above or below the hero"),
             &Layer::aboveHero),
        flag({"layer.byDepth", Tr::tr("Sort by Depth"), "depth"}, Tr::tr("Sort by depth or not"), &Layer::byDepth),
        {"layer.properties",
         Tr::tr("Layer &Properties"),
         "settings",
         {},
         [&docks = parts.docks] {
             docks.bringUp("properties");
             docks.properties->showHolder(Holder::Layer);
         }},
    };
}

} // namespace tilestride
