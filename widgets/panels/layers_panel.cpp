#include "widgets/panels/layers_panel.h"

#include "core/edits/layer_arranging.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"

#include <QVBoxLayout>

namespace tilestride {

namespace {

enum { LayerNameColumn, EyeColumn, LockColumn };

LayerId layerOf(const QTreeWidgetItem* item)
{
    return {item->data(LayerNameColumn, Qt::UserRole).toULongLong()};
}

void showLayer(QTreeWidgetItem& item, const Layer& layer, bool isOutOfSolo)
{
    const QColor faint(128, 135, 148);
    item.setFlags((item.flags() | Qt::ItemIsEditable).setFlag(Qt::ItemIsDropEnabled, layer.group() != nullptr));
    item.setSizeHint(LayerNameColumn, {0, 22});
    item.setText(LayerNameColumn, layer.name);
    item.setData(LayerNameColumn, Qt::UserRole, layer.id.value);
    item.setIcon(LayerNameColumn,
                 icon(layer.solid       ? "solid"
                      : layer.aboveHero ? "above-hero"
                      : layer.byDepth
                          ? "depth"
                          : std::array{"grid", "open", "object-place", "sheet", "rules"}.at(layer.content.index())));
    item.setToolTip(LayerNameColumn, layer.solid       ? Tr::tr("Solid")
                                     : layer.aboveHero ? Tr::tr("Drawn above the hero")
                                     : layer.byDepth ? Tr::tr("Sorted by depth, with the layers above it and the hero")
                                                     : QString());
    item.setIcon(EyeColumn, icon(layer.visible ? "eye" : "eye-off", isOutOfSolo ? faint : QColor()));
    item.setToolTip(EyeColumn, layer.visible ? Tr::tr("Hide. Alt+click shows it alone") : Tr::tr("Show"));
    item.setIcon(LockColumn, layer.locked ? icon("lock") : icon("unlock", faint));
    item.setToolTip(LockColumn, layer.locked ? Tr::tr("Unlock") : Tr::tr("Lock"));
}

/// Makes an item's children show these layers, reusing those that it has so that the list keeps its state.
void showLayers(QTreeWidgetItem& parent, const Layers& layers, const QSet<LayerId>& outOfSolo,
                QHash<LayerId, QTreeWidgetItem*>& items)
{
    while (parent.childCount() > std::ssize(layers))
        delete parent.child(0);
    for (int row = 0; row < std::ssize(layers); ++row) {
        const Layer& layer = layers[layers.size() - 1 - row];
        QTreeWidgetItem* item = items[layer.id] =
            row < parent.childCount() ? parent.child(row) : new QTreeWidgetItem(&parent);
        const bool isNew = item->childCount() == 0 || layerOf(item) != layer.id;
        showLayer(*item, layer, outOfSolo.contains(layer.id));
        showLayers(*item, layer.group() ? layer.group()->layers : Layers(), outOfSolo, items);
        if (isNew)
            item->setExpanded(true);
    }
}

} // namespace

LayersPanel::LayersPanel(Editor& editor)
    : m_editor(editor), m_list(named(new DragTree(2), "layers")),
      m_opacity(named(new QSlider(Qt::Horizontal), "opacity", Tr::tr("The layer's opacity"))), m_percent(new QLabel),
      m_everyLevel(named(new QCheckBox(Tr::tr("Change in every level")), "everyLevel",
                         Tr::tr("Adding, renaming, reordering, merging and deleting is done in every level that has a "
                                "layer of this name")))
{
    m_opacity->setRange(0, 100);
    m_percent->setFixedWidth(fontMetrics().horizontalAdvance("100%") + 2);
    m_percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_list);
    column->addLayout(makePaddedRow({new QLabel(Tr::tr("Opacity")), m_opacity, m_percent}));
    column->addLayout(makePaddedRow({m_everyLevel}));

    connect(m_list, &DragTree::selectionEdited, this, &LayersPanel::takeSelection);
    connect(m_list, &QTreeWidget::itemClicked, this, &LayersPanel::takeSelection);
    connect(m_list, &DragTree::switchClicked, this, &LayersPanel::toggle);
    connect(m_list, &DragTree::dropped, this, &LayersPanel::drop);
    connect(m_list, &DragTree::renamingEnded, this, &LayersPanel::refresh, Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (layerOf(item) == m_editor.document.chosenLayer().id)
            m_editor.editLayers(Tr::tr("Rename layer"),
                                [&](EditState& state) { return renameLayer(state, item->text(LayerNameColumn)); });
    });
    connect(m_opacity, &QSlider::valueChanged, this, [this](int percent) {
        m_editor.edit(
            Tr::tr("Change opacity"),
            [&](EditState& state) {
                changeSelectedLayers(state, [&](Layer& layer) { layer.opacity = percent / 100.0; });
            },
            "opacity " + m_editor.document.chosenLayer().id.text());
    });
    connect(m_everyLevel, &QCheckBox::clicked, this,
            [this](bool on) { m_editor.view.set(&ViewOptions::everyLevel, on); });
    connect(&editor.view, &ViewState::changed, this, &LayersPanel::refresh, Qt::QueuedConnection);
    editor.follow(this, [this] { refresh(); });
}

void LayersPanel::rename()
{
    refresh();
    m_list->rename(m_list->currentItem());
}

void LayersPanel::takeSelection()
{
    const QTreeWidgetItem* leading = m_list->leadingItem();
    if (!leading)
        return;
    QList<LayerId> selected;
    for (const QTreeWidgetItem* item : m_list->selectedItems())
        selected << layerOf(item);
    const LayerId before = m_editor.document.chosenLayer().id;
    m_editor.toolbox.chooseLayer(layerOf(leading), selected);
    if (const Layer& chosen = m_editor.document.chosenLayer();
        chosen.rules() && chosen.id != before && selected.size() == 1)
        emit m_editor.ruleWanted({chosen.id});
}

void LayersPanel::toggle(const QTreeWidgetItem* item, int column, Qt::KeyboardModifiers modifiers)
{
    const LayerId id = layerOf(item);
    if (column == EyeColumn && modifiers & Qt::AltModifier) {
        const bool wasAlone = m_editor.view.options().solo && m_editor.document.chosenLayer().id == id;
        m_editor.toolbox.chooseLayer(id);
        return m_editor.view.set(&ViewOptions::solo, !wasAlone);
    }
    bool Layer::*const flag = column == EyeColumn ? &Layer::visible : &Layer::locked;
    m_editor.edit(column == EyeColumn ? Tr::tr("Show or hide layer") : Tr::tr("Lock or unlock layer"),
                  [&](EditState& state) {
                      Layer* clicked = findLayer(editLevel(state).layers, id);
                      if (!clicked)
                          return;
                      const bool on = clicked->*flag ^= true;
                      if (item->isSelected())
                          changeSelectedLayers(state, [&](Layer& layer) { layer.*flag = on; });
                  });
}

void LayersPanel::drop(const QTreeWidgetItem* target, DragTree::Place place)
{
    const Level& level = m_editor.document.level();
    const Layer* beside = target ? findLayer(level.layers, layerOf(target)) : &level.layers.front();
    if (!beside)
        return;
    const Placing placing = std::array{Placing::Above, Placing::Below, Placing::Into}.at(place);
    m_editor.editLayers(Tr::tr("Reorder layers"),
                        [placing, home = level.id, id = beside->id, name = beside->name](EditState& state) {
                            const Layer* like = layerNamed(state.project.levels[state.level].layers, name);
                            return moveLayers(state, state.level == home ? id : like ? like->id : LayerId(), placing);
                        });
}

void LayersPanel::refresh()
{
    if (m_list->isRenaming())
        return;
    const QSignalBlocker quiet(m_list);
    const QSignalBlocker quietSlider(m_opacity);
    const EditState& state = m_editor.document.state();
    const Layers& layers = m_editor.document.level().layers;
    m_list->setRootIsDecorated(
        std::ranges::any_of(layers, [](const Layer& layer) { return layer.group() != nullptr; }));
    QHash<LayerId, QTreeWidgetItem*> items;
    showLayers(*m_list->invisibleRootItem(), layers,
               m_editor.view.options().solo ? layersBesideSelection(state) : QSet<LayerId>(), items);
    QList<QTreeWidgetItem*> selected{items[state.chosenLayer()]};
    for (const LayerId id : state.moreLayers)
        selected << items[id];
    m_list->showSelection(selected.first(), selected);
    m_opacity->setValue(qRound(m_editor.document.chosenLayer().opacity * 100));
    m_percent->setText(fmt("%1%", m_opacity->value()));
    m_everyLevel->setChecked(m_editor.view.options().everyLevel);
    m_everyLevel->setVisible(state.project.levels.size() > 1);
}

} // namespace tilestride
