#include "widgets/dialogs/placing_dialogs.h"

#include "core/base/paths.h"
#include "core/edits/object_arranging.h"
#include "core/edits/prefab_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace tilestride {

bool askNewPrefab(QWidget* parent, Editor& editor)
{
    FormDialog dialog(parent, Tr::tr("New Prefab"), Tr::tr("Create"));
    auto* name = named(new QLineEdit(uniqueName(Tr::tr("Prefab"), prefabNames(editor.document.project()))), "name");
    auto* withoutGround =
        named(new QCheckBox(Tr::tr("Leave out the ground that it stands on")), "withoutGround",
              Tr::tr("On each layer, the ground is the tile that most cells around the selection hold"));
    withoutGround->setChecked(true);
    addField(dialog.form(), Tr::tr("Name"), name, Tr::tr("It is listed under this name in Prefabs"));
    dialog.form().addRow(QString(), withoutGround);
    dialog.form().addRow(
        makeLabel(Tr::tr("It takes the cells, objects and doors of all layers that are shown."), "hint"));
    PrefabId made;
    if (!dialog.run([&] {
            return editor.document.edit(Tr::tr("Make prefab"), [&](EditState& state) {
                return makePrefab(state, name->text(), withoutGround->isChecked()).map([&](PrefabId id) { made = id; });
            });
        }))
        return false;
    editor.toolbox.configure([&](ToolSettings& settings) {
        settings.tool = Tool::Prefab;
        settings.prefab = made;
        settings.prefabFlips = 0;
    });
    return true;
}

void askPrefabName(QWidget* parent, Editor& editor, PrefabId prefab)
{
    FormDialog dialog(parent, Tr::tr("Rename Prefab"), Tr::tr("Rename"));
    auto* name = named(new QLineEdit(editor.document.project().prefabs[prefab].name), "name");
    addField(dialog.form(), Tr::tr("Name"), name, Tr::tr("It is listed under this name in Prefabs"));
    dialog.run([&] {
        return editor.document.edit(Tr::tr("Rename prefab"), [&](EditState& state) {
            return renamePrefab(state.project, prefab, name->text());
        });
    });
}

void askObjectLayer(QWidget* parent, Editor& editor)
{
    FormDialog dialog(parent, Tr::tr("Move to Layer"), Tr::tr("Move"));
    auto* layers = named(new QComboBox, "layer");
    layers->addItem(Tr::tr("A new object layer"));
    for (const Layer& layer : effectiveLayers(editor.document.level().layers))
        if (layer.objects() && !layer.locked)
            layers->insertItem(0, layer.name, layer.id.value);
    layers->setCurrentIndex(
        layers->currentIndex() > 0 && layers->itemData(0) == editor.document.chosenLayer().id.value ? 1 : 0);
    addField(dialog.form(), Tr::tr("Layer"), layers, Tr::tr("The objects keep their places"));
    dialog.run([&] {
        return editor.document.edit(Tr::tr("Move objects to a layer"), [&](EditState& state) {
            return moveObjectsToLayer(state, {layers->currentData().toULongLong()});
        });
    });
}

} // namespace tilestride
