#include "widgets/panels/layers_panel.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "widgets/controls/icons.h"
#include <QAbstractItemView>
#include <QHeaderView>
#include <QSignalBlocker>
#include <Qt>

namespace tilestride {
namespace {

enum { LayerNameColumn, EyeColumn, LockColumn };

LayerId layerOf(const QTreeWidgetItem* item)
{
    return {item->data(LayerNameColumn, Qt::UserRole).toULongLong()};
}

/// Makes an item's children show these layers, reusing those that it has so that the list keeps its state.
void showLayers(QTreeWidgetItem& parent, const Layers& layers, LayerId chosen)
{
    while (parent.childCount() > std::ssize(layers))
        delete parent.child(0);
    for (int row = 0; row < std::ssize(layers); ++row) {
        const Layer& layer = layers[layers.size() - 1 - row];
        QTreeWidgetItem* item = row < parent.childCount() ? parent.child(row) : new QTreeWidgetItem(&parent);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setSizeHint(LayerNameColumn, {0, 24});
        item->setText(LayerNameColumn, layer.name);
        item->setData(LayerNameColumn, Qt::UserRole, layer.id.value);
        item->setIcon(LayerNameColumn, icon(layer.solid       ? "solid"
                                            : layer.aboveHero ? "above-hero"
                                                              : std::array{"grid", "open", "object-place", "sheet"}.at(
                                                                    layer.content.index())));
        item->setToolTip(LayerNameColumn, layer.solid       ? tr("Solid")
                                          : layer.aboveHero ? tr("Drawn above the hero")
                                                            : QString());
        item->setIcon(EyeColumn, icon(layer.visible ? "eye" : "eye-off"));
        item->setToolTip(EyeColumn, layer.visible ? tr("Hide") : tr("Show"));
        item->setIcon(LockColumn, layer.locked ? icon("lock") : icon("unlock", QColor(128, 135, 148)));
        item->setToolTip(LockColumn, layer.locked ? tr("Unlock") : tr("Lock"));
        const bool isNew = item->childCount() == 0;
        showLayers(*item, layer.group() ? layer.group()->layers : Layers(), chosen);
        if (isNew)
            item->setExpanded(true);
        if (layer.id == chosen)
            item->treeWidget()->setCurrentItem(item, LayerNameColumn);
    }
}

} // namespace

LayersPanel::LayersPanel(Editor& editor)
    : m_editor(editor), m_list(named(new QTreeWidget, "layers")),
      m_opacity(named(new QSlider(Qt::Horizontal), "opacity", tr("The layer's opacity"))), m_percent(new QLabel)
{
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setIndentation(14);
    m_list->setExpandsOnDoubleClick(false);
    m_list->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(LayerNameColumn, QHeaderView::Stretch);
    for (const int column : {EyeColumn, LockColumn})
        m_list->setColumnWidth(column, 26);
    m_opacity->setRange(0, 100);
    m_percent->setFixedWidth(fontMetrics().horizontalAdvance("100%") + 2);
    m_percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_list);
    column->addLayout(makePaddedRow({new QLabel(tr("Opacity")), m_opacity, m_percent}));

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && m_list->currentColumn() == LayerNameColumn)
            m_editor.toolbox.chooseLayer(layerOf(item));
    });
    // The other columns are switches, so the keyboard stays on the name.
    connect(
        m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
        [this](const QModelIndex& index) {
            if (index.column() > LayerNameColumn)
                refresh();
        },
        Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::itemClicked, this, &LayersPanel::toggle);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item, int at) {
        if (at == LayerNameColumn)
            rename();
        else
            toggle(item, at);
    });
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_editor.edit(tr("Rename layer"),
                           [&](EditState& state) { return renameLayer(state, item->text(LayerNameColumn)); }))
            refresh();
    });
    connect(m_opacity, &QSlider::valueChanged, this, [this](int percent) {
        m_editor.edit(
            tr("Change opacity"), [&](EditState& state) { editLayer(state).opacity = percent / 100.0; },
            "opacity " + m_editor.document.chosenLayer().id.text());
    });
    editor.follow(this, [this] { refresh(); });
}

void LayersPanel::rename()
{
    refresh();
    m_list->editItem(m_list->currentItem(), LayerNameColumn);
}

void LayersPanel::toggle(const QTreeWidgetItem* item, int column)
{
    if (column == LayerNameColumn) {
        m_editor.toolbox.chooseLayer(layerOf(item));
        return;
    }
    m_editor.edit(column == EyeColumn ? tr("Show or hide layer") : tr("Lock or unlock layer"), [&](EditState& state) {
        if (Layer* layer = findLayer(editLevel(state).layers, layerOf(item)))
            (column == EyeColumn ? layer->visible : layer->locked) ^= true;
    });
}

void LayersPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    const QSignalBlocker quietSlider(m_opacity);
    const Layers& layers = m_editor.document.level().layers;
    m_list->setRootIsDecorated(
        std::ranges::any_of(layers, [](const Layer& layer) { return layer.group() != nullptr; }));
    showLayers(*m_list->invisibleRootItem(), layers, m_editor.document.chosenLayer().id);
    m_opacity->setValue(qRound(m_editor.document.chosenLayer().opacity * 100));
    m_percent->setText(fmt("%1%", m_opacity->value()));
}

} // namespace tilestride
