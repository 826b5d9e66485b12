#include "widgets/panels/transitions_panel.h"
#include "core/base/paths.h"
#include "core/edits/transition_edits.h"
#include "core/files/files.h"
#include "core/images/images.h"
#include "core/load_save/used_files.h"
#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/tile_dialogs.h"
#include "widgets/fields/slot_box.h"
#include "widgets/fields/words.h"
#include <QDir>
#include <QGridLayout>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

TransitionsPanel::TransitionsPanel(Editor& editor)
    : m_editor(editor), m_list(named(new QComboBox, "transitions", tr("In drawing order"))),
      m_empty(makeLabel(
          tr("A transition draws shores, paths and walls where two tiles meet. Choose a tile, and add one with +."),
          "hint")),
      m_fields(new QWidget), m_form(new QFormLayout(m_fields)), m_name(named(new QLineEdit, "transitionName")),
      m_tiles(new TileGroupButton(editor, tr("No tile"))), m_against(new TileGroupButton(editor, tr("Anything else"))),
      m_outside(named(new QComboBox, "outside", tr("What lies beyond the level's sides"))),
      m_source(named(new TileChoice, "source", tr("The tile from which the bands are cut"))),
      m_missing(named(makeLabel({}, "heading"), "missing")), m_slots(new QWidget),
      m_patch(new LevelPreview(editor.images))
{
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_outside->addItems({tr("The same terrain"), tr("The other terrain"), tr("The level wraps")});
    m_patch->setFixedHeight(200);
    m_patch->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_patch->setToolTip(tr("Every case. Ctrl+wheel zooms."));
    auto* animates = named(new QCheckBox(tr("A drag makes an animation")), "animates",
                           tr("Otherwise the cells that you drag over fill one slot after another"));
    auto* save = named(new QPushButton(tr("Save the Art as PNG…")), "saveStrip",
                       tr("Writes the slots side by side and uses that sheet, so that you can touch it up"));
    connect(animates, &QCheckBox::toggled, &editor.art, &ArtAssigner::setAnimatesTransitions);
    connect(save, &QPushButton::clicked, this, &TransitionsPanel::saveStrip);
    auto* slotGrid = new QGridLayout(m_slots);
    slotGrid->setContentsMargins({});
    slotGrid->setSpacing(0);
    slotGrid->setAlignment(Qt::AlignLeft);

    m_form->setContentsMargins({});
    addField(*m_form, tr("Name"), m_name, tr("The transition's name"));
    addField(*m_form, tr("Drawn on"), m_tiles, tr("The tiles whose borders get the transition"));
    addField(*m_form, tr("Meeting"), m_against, tr("The tiles on the other side"));
    m_form->addRow(tr("Outside"), m_outside);
    m_form->addRow(tr("Generate"), m_source);
    m_style = new BandStyleFields(*m_form);
    m_form->addRow(m_missing);
    m_form->addRow(m_slots);
    m_form->addRow(animates);
    m_form->addRow(m_patch);
    m_form->addRow(save);
    QToolButton* add = named(makeButton("add", tr("New transition"),
                                        [this] {
                                            if (const TransitionId made = askNewTransition(this, m_editor))
                                                emit m_editor.transitionWanted(made);
                                        }),
                             "addTransition");
    QToolButton* remove = makeButton("remove", tr("Delete this transition"), [this] {
        m_editor.edit(tr("Delete transition"), [this](EditState& state) {
            state.project.legends.edit(m_editor.document.legend().id).transitions.remove(m_transition);
        });
    });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addLayout(makeRow({m_list, add, remove, makeButton("up", tr("Draw it earlier"), [this] { reorder(-1); }),
                               makeButton("down", tr("Draw it later"), [this] { reorder(1); })}));
    column->addWidget(m_empty);
    column->addWidget(m_fields);
    column->addStretch();
    setWidget(content);
    connectFields();
    editor.follow(this, [this] { refresh(); });
}

void TransitionsPanel::connectFields()
{
    connect(&m_editor, &Editor::transitionWanted, this, [this](TransitionId wanted) {
        m_transition = wanted;
        refresh();
    });
    connect(&m_editor.toolbox, &Toolbox::settingsChanged, this, [this] {
        const Tile* tile = m_editor.toolbox.chosenTile();
        const auto isDrawnOnIt = [tile](const Transition& each) {
            return tile && std::ranges::count(each.tiles, tile->id) > 0;
        };
        if (const Transition* own = m_editor.document.legend().transitions.findIf(isDrawnOnIt);
            own && std::exchange(m_tile, tile->id) != tile->id && !(transition() && isDrawnOnIt(*transition())))
            m_transition = own->id;
    });
    connect(m_list, &QComboBox::activated, this,
            [this] { emit m_editor.transitionWanted({m_list->currentData().toULongLong()}); });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (transition() && m_name->isModified() && !m_editor.edit(tr("Rename transition"), [this](EditState& state) {
                return renameTransition(state.project, m_editor.document.legend().id, m_transition, m_name->text());
            }))
            refresh();
    });
    for (TileGroupButton* group : {m_tiles, m_against})
        connect(group, &TileGroupButton::edited, this, [this] {
            change(tr("Change a transition's tiles"), [this](Transition& edited) {
                edited.tiles = m_tiles->tiles();
                edited.against = m_against->tiles();
            });
        });
    connect(m_outside, &QComboBox::activated, this, [this](int row) {
        change(tr("Change what lies outside"), [=](Transition& edited) { edited.outside = static_cast<Outside>(row); });
    });
    const auto generate = [this] {
        change(tr("Generate transition art"), [this](Transition& edited) {
            edited.recipe =
                m_source->tile() ? std::optional(BandRecipe{m_source->tile(), m_style->value()}) : std::nullopt;
        });
    };
    connect(m_source, &QComboBox::activated, this, generate);
    connect(m_style, &BandStyleFields::edited, this, generate);
}

void TransitionsPanel::change(const QString& text, const std::function<void(Transition&)>& edit)
{
    if (transition())
        m_editor.edit(text, [&](EditState& state) {
            edit(editTransition(state.project, m_editor.document.legend().id, m_transition));
        });
}

void TransitionsPanel::reorder(int places)
{
    if (transition())
        m_editor.edit(tr("Reorder transitions"), [&](EditState& state) {
            moveTransition(state.project, m_editor.document.legend().id, m_transition, places);
        });
}

void TransitionsPanel::saveStrip()
{
    refresh();
    const Project project = m_editor.document.project();
    const QImage strip = transition() ? transitionStrip(project, *transition(), m_editor.images, tiling()) : QImage();
    if (strip.isNull()) {
        emit m_editor.notice(tr("This transition has no art yet."));
        return;
    }
    const QDir folder(folderOf(project.sheets.at(0).image));
    const QString path =
        askSavePath(this, tr("Save Transition Art"), folder.filePath(safeFileName(transition()->name) + ".png"),
                    tr("PNG images"), "png");
    if (path.isEmpty() || !transition())
        return;
    const bool saved = m_editor.edit(tr("Use saved transition art"), [&](EditState& state) {
        return encodePng(strip, path)
            .and_then([&](const QByteArray& bytes) {
                const WritePlan plan = WritePlan::of({{path, bytes}}, state.project);
                return checkOutputs(plan, m_editor.storage.source()).and_then([&] { return writeFiles(plan.files); });
            })
            .map([&] {
                m_editor.images.forget(path);
                useStrip(state.project, m_editor.document.legend().id, m_transition, path, strip.size());
            });
    });
    if (!saved)
        return;
    if (const Sheet* sheet =
            m_editor.document.project().sheets.findIf([&](const Sheet& each) { return each.image == path; }))
        emit m_editor.sheetWanted(sheet->id);
    emit m_editor.notice(fmt(tr("Saved %1. The transition is now drawn from that sheet."), fileNameOf(path)));
}

Tiling TransitionsPanel::tiling() const
{
    return cellOfLegend(m_editor.document.project(), m_editor.document.legend().id).tiling();
}

void TransitionsPanel::showSlots()
{
    const LegendId legend = m_editor.document.legend().id;
    const std::tuple shown(legend, m_transition, tiling().isHexagonal());
    if (std::exchange(m_slotsOf, shown) == shown)
        return;
    m_editor.art.dropSlot([this](const ArtSlot& slot) {
        return slot.kind == ArtSlot::TransitionSlot && slot.transition != m_transition;
    });
    qDeleteAll(m_slots->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const TransitionLayout layout = transition()->layout;
    const int columns = tiling().isHexagonal()              ? 6
                        : layout == TransitionLayout::Nine  ? 3
                        : layout == TransitionLayout::Edges ? 4
                        : layout == TransitionLayout::Blob  ? 6
                                                            : 5;
    int position = 0;
    for (const Slot& slot : slotsOf(layout, tiling())) {
        auto* box = new SlotBox(
            m_editor,
            {.kind = ArtSlot::TransitionSlot, .legend = legend, .transition = m_transition, .slot = slot.name},
            slot.name, slot.border);
        static_cast<QGridLayout*>(m_slots->layout())->addWidget(box, position / columns, position % columns);
        ++position;
    }
}

void TransitionsPanel::refresh()
{
    const Legend& legend = m_editor.document.legend();
    if (!transition())
        m_transition = legend.transitions.empty() ? TransitionId() : legend.transitions.at(0).id;
    m_list->clear();
    for (const Transition& each : legend.transitions)
        m_list->addItem(each.name, each.id.value);
    m_list->setCurrentIndex(legend.transitions.positionOf(m_transition));
    const Transition* shown = transition();
    m_empty->setVisible(!shown);
    m_fields->setVisible(shown != nullptr);
    if (!shown)
        return;
    m_name->setText(shown->name);
    m_tiles->setTiles(shown->tiles);
    m_against->setTiles(shown->against);
    m_outside->setCurrentIndex(static_cast<int>(shown->outside));
    m_source->fill(m_editor, shown->recipe ? shown->recipe->from : TileId(), tr("No"));
    m_style->setValue(shown->recipe ? shown->recipe->style : BandStyle());
    m_form->setRowVisible(m_source, shown->layout == TransitionLayout::Overlay);
    m_style->setShown(shown->recipe.has_value());
    const auto missing = std::ranges::count_if(slotsOf(shown->layout, tiling()),
                                               [&](const Slot& slot) { return !shown->art.contains(slot.name); });
    const QString layout = layoutWords(tiling()).value(static_cast<int>(shown->layout), layoutWords(tiling()).last());
    m_missing->setText(missing == 0 ? layout : fmt(tr("%1: %2 missing"), layout, missing));
    showSlots();
    const Project patch = withTestPatch(m_editor.document.project(), legend.id, m_transition,
                                        m_editor.document.level().settings.tileSize);
    m_patch->showLevel(patch, patch.startLevel);
}

} // namespace tilestride
