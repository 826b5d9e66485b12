#include "widgets/panels/transitions_panel.h"
#include "core/base/paths.h"
#include "core/edits/slot_filling.h"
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
#include <QDropEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QMimeData>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

TransitionsPanel::TransitionsPanel(Editor& editor)
    : m_editor(editor), m_list(named(new QComboBox, "transitions", Tr::tr("In drawing order"))),
      m_empty(
          makeLabel(Tr::tr("A transition draws shores, paths and walls where two tiles meet. Choose a tile, and add "
                           "one with +, or drop a template of its art here."),
                    "hint")),
      m_fields(new QWidget), m_form(new QFormLayout(m_fields)), m_name(named(new QLineEdit, "transitionName")),
      m_tiles(new TileGroupButton(editor, Tr::tr("No tile"))),
      m_against(new TileGroupButton(editor, Tr::tr("Anything else"))),
      m_outside(named(new QComboBox, "outside", Tr::tr("What lies beyond the level's sides"))),
      m_source(named(new TileChoice, "source", Tr::tr("The tile from which the art is cut"))),
      m_missing(named(makeLabel({}, "heading"), "missing")), m_slots(new QWidget),
      m_patch(new LevelPreview(editor.images))
{
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_outside->addItems({Tr::tr("The same terrain"), Tr::tr("The other terrain"), Tr::tr("The level wraps")});
    m_patch->setFixedHeight(200);
    m_patch->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_patch->setToolTip(Tr::tr("Every case. Ctrl+wheel zooms."));
    setAcceptDrops(true);
    m_layout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* save = named(new QPushButton(Tr::tr("Save the Art as PNG…")), "saveStrip",
                       Tr::tr("Writes the slots side by side and uses that sheet, so that you can touch it up"));

    connect(save, &QPushButton::clicked, this, &TransitionsPanel::saveStrip);
    auto* slotGrid = new QGridLayout(m_slots);
    slotGrid->setContentsMargins({});
    slotGrid->setSpacing(0);
    slotGrid->setAlignment(Qt::AlignLeft);

    m_form->setContentsMargins({});
    addField(*m_form, Tr::tr("Name"), m_name, Tr::tr("The transition's name"));
    addField(*m_form, Tr::tr("Drawn on"), m_tiles, Tr::tr("The tiles whose borders get the transition"));
    addField(*m_form, Tr::tr("Meeting"), m_against, Tr::tr("The tiles on the other side"));
    m_form->addRow(Tr::tr("Outside"), m_outside);
    addField(*m_form, Tr::tr("Lies on"), named(m_under, "under"),
             Tr::tr("The tile that shows where this art is clear"));
    m_form->addRow(
        makeRow({named(m_layout, "layout", Tr::tr("How the art is laid out. Art that fits another layout stays"))}));
    m_form->addRow(Tr::tr("Generate"), m_source);
    m_style = new BandStyleFields(*m_form);
    m_form->addRow(m_missing);
    m_form->addRow(m_slots);

    m_form->addRow(m_patch);
    m_form->addRow(save);
    QToolButton* add = named(makeButton("add", Tr::tr("New transition"),
                                        [this] {
                                            if (const TransitionId made = askNewTransition(this, m_editor))
                                                emit m_editor.transitionWanted(made);
                                        }),
                             "addTransition");
    QToolButton* remove = makeButton("remove", Tr::tr("Delete this transition"), [this] {
        if (transition())
            m_editor.edit(Tr::tr("Delete transition"), [this](EditState& state) {
                removeTransition(state.project, m_editor.document.legend().id, m_transition);
            });
    });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addLayout(makeRow(
        {m_list, add,
         named(makeButton("import", Tr::tr("Take the art from a template…"), [this] { askTemplate(); }),
               "takeTemplate"),
         named(remove, "removeTransition"), makeButton("up", Tr::tr("Draw it earlier"), [this] { reorder(-1); }),
         makeButton("down", Tr::tr("Draw it later"), [this] { reorder(1); })}));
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
        // Its art is what the artist will pick next.
        if (transition() && transition()->art.isEmpty())
            m_editor.art.chooseSlot({.kind = ArtSlot::TransitionSlot,
                                     .legend = m_editor.document.legend().id,
                                     .transition = m_transition,
                                     .slot = slotsOf(transition()->layout, tiling()).front().name});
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
        if (transition() && m_name->isModified() &&
            !m_editor.edit(Tr::tr("Rename transition"), [this](EditState& state) {
                return renameTransition(state.project, m_editor.document.legend().id, m_transition, m_name->text());
            }))
            refresh();
    });
    for (TileGroupButton* group : {m_tiles, m_against})
        connect(group, &TileGroupButton::edited, this, [this] {
            change(Tr::tr("Change a transition's tiles"), [this](Transition& edited) {
                edited.tiles = m_tiles->tiles();
                edited.against = m_against->tiles();
            });
        });
    connect(m_outside, &QComboBox::activated, this, [this](int row) {
        change(Tr::tr("Change what lies outside"),
               [=](Transition& edited) { edited.outside = static_cast<Outside>(row); });
    });
    connect(m_under, &QComboBox::activated, this, [this] {
        change(Tr::tr("Change what lies beneath"), [this](Transition& edited) { edited.under = m_under->tile(); });
    });
    connect(m_layout, &QComboBox::activated, this, [this] {
        m_editor.art.dropSlot([](const ArtSlot& slot) { return slot.kind == ArtSlot::TransitionSlot; });
        if (transition())
            m_editor.edit(Tr::tr("Change layout"), [this](EditState& state) {
                changeLayout(state.project, m_editor.images, m_editor.document.legend().id, m_transition,
                             m_layout->chosenLayout());
            });
    });
    connect(&m_editor.art, &ArtAssigner::recognised, this, [this](TransitionLayout layout, int frames) {
        const QString words = layoutWords({}).at(static_cast<int>(layout));
        emit m_editor.notice(frames > 1 ? fmt(Tr::tr("Recognised as “%1”, in %2 frames."), words, frames)
                                        : fmt(Tr::tr("Recognised as “%1”."), words));
    });
    const auto generate = [this] {
        change(Tr::tr("Generate transition art"), [this](Transition& edited) {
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
            changeTransition(state.project, m_editor.document.legend().id, m_transition, edit);
        });
}

void TransitionsPanel::takeTemplate(const std::function<Result<SheetBlock>(Project&)>& block)
{
    const Legend legend = m_editor.document.legend();
    const Tile* tile = m_editor.toolbox.chosenTile();
    const bool isForShown = transition() && (!tile || std::ranges::count(transition()->tiles, tile->id) > 0);
    TransitionId target = m_transition;
    SheetId sheet;
    const Status done =
        m_editor.art.assignTemplate([&](Project& project) -> Result<std::pair<TransitionId, SheetBlock>> {
            if (!isForShown && !tile)
                return fail("no-tile", Tr::tr("choose the tile that this art is for"));
            const auto cells = block(project);
            TILESTRIDE_CHECK(cells);
            sheet = cells->sheet;
            const auto chosen =
                isForShown ? target
                           : addTransition(project, legend.id, {.name = tile->name.toLower(), .tiles = {tile->id}});
            return chosen.map([&](TransitionId id) { return std::pair(target = id, *cells); });
        });
    if (!done) {
        emit m_editor.notice(sentenceOf(done.error()));
        return;
    }
    emit m_editor.sheetWanted(sheet);
    emit m_editor.transitionWanted(target);
}

void TransitionsPanel::askTemplate()
{
    const Table<Sheet>& sheets = m_editor.document.project().sheets;
    const QString folder = sheets.empty() || isBuiltIn(sheets.at(0).image) ? QString() : folderOf(sheets.at(0).image);
    if (const QString path =
            QFileDialog::getOpenFileName(this, Tr::tr("Transition from a Template"), folder, sheetFilter());
        !path.isEmpty())
        takeTemplate([&](Project& project) { return addTemplateSheet(project, m_editor.document.level().id, path); });
}

void TransitionsPanel::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(event->mimeData()->hasFormat(SheetBlock::mimeType) ||
                       (!urls.isEmpty() && isArtName(urls.first().toLocalFile())));
}

void TransitionsPanel::dropEvent(QDropEvent* event)
{
    const QMimeData& data = *event->mimeData();
    takeTemplate([&](Project& project) -> Result<SheetBlock> {
        if (data.hasUrls())
            return addTemplateSheet(project, m_editor.document.level().id, data.urls().first().toLocalFile());
        const SheetBlock block = SheetBlock::fromMime(data, project);
        if (block.rects.empty())
            return fail("no-template", Tr::tr("drag over the cells of a template, and then drag them here"));
        return block;
    });
}

void TransitionsPanel::reorder(int places)
{
    if (transition())
        m_editor.edit(Tr::tr("Reorder transitions"), [&](EditState& state) {
            moveTransition(state.project, m_editor.document.legend().id, m_transition, places);
        });
}

void TransitionsPanel::saveStrip()
{
    refresh();
    const Project project = m_editor.document.project();
    const QImage strip = transition() ? transitionStrip(project, *transition(), m_editor.images, tiling()) : QImage();
    if (strip.isNull()) {
        emit m_editor.notice(Tr::tr("This transition has no art yet."));
        return;
    }
    const QDir folder(folderOf(project.sheets.at(0).image));
    const QString path =
        askSavePath(this, Tr::tr("Save Transition Art"), folder.filePath(safeFileName(transition()->name) + ".png"),
                    Tr::tr("PNG images"), "png");
    if (path.isEmpty() || !transition())
        return;
    const bool saved = m_editor.edit(Tr::tr("Use saved transition art"), [&](EditState& state) {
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
    emit m_editor.notice(fmt(Tr::tr("Saved %1. The transition is now drawn from that sheet."), fileNameOf(path)));
}

Tiling TransitionsPanel::tiling() const
{
    return cellOfLegend(m_editor.document.project(), m_editor.document.legend().id).tiling();
}

void TransitionsPanel::showSlots()
{
    const LegendId legend = m_editor.document.legend().id;
    const std::tuple shown(legend, m_transition, transition()->layout, tiling().isHexagonal());
    if (std::exchange(m_slotsOf, shown) == shown)
        return;
    m_editor.art.dropSlot([this](const ArtSlot& slot) {
        return slot.kind == ArtSlot::TransitionSlot && slot.transition != m_transition;
    });
    qDeleteAll(m_slots->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const TransitionLayout layout = transition()->layout;
    // By layout. Where it can, each box is where its cell is in the template.
    constexpr std::array<int, layoutNames.size()> columnsOfLayout{5, 4, 6, 3, 4, 2, 2, 2, 3};
    const int columns = tiling().isHexagonal() ? 6 : columnsOfLayout.at(static_cast<int>(layout));
    int position =
        !tiling().isHexagonal() && (layout == TransitionLayout::Corners || layout == TransitionLayout::RpgFloor ||
                                    layout == TransitionLayout::RpgTall)
            ? 1
            : 0;
    for (const Slot& slot : slotsOf(layout, tiling())) {
        auto* box = new SlotBox(
            m_editor,
            {.kind = ArtSlot::TransitionSlot, .legend = legend, .transition = m_transition, .slot = slot.name},
            slot.name, slot);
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
    m_source->fill(m_editor, shown->recipe ? shown->recipe->from : TileId(), Tr::tr("No"));
    m_style->setValue(shown->recipe ? shown->recipe->style : BandStyle());
    const bool isDual = shown->layout == TransitionLayout::Corners && !tiling().isHexagonal();
    m_form->setRowVisible(m_source, shown->layout == TransitionLayout::Overlay || isDual);
    m_form->setRowVisible(m_against, !isDual);
    m_form->setRowVisible(m_under, shown->layout != TransitionLayout::Overlay);
    m_under->fill(m_editor, shown->under, Tr::tr("Nothing"));
    if (m_layout->count() != layoutWords(tiling()).size())
        m_layout->fill(tiling(), false);
    m_layout->choose(shown->layout);
    m_style->setShown(shown->recipe.has_value());
    const auto missing = std::ranges::count_if(slotsOf(shown->layout, tiling()),
                                               [&](const Slot& slot) { return !shown->art.contains(slot.name); });
    m_missing->setText(fmt(Tr::tr("%1 missing"), missing));
    m_form->setRowVisible(m_missing, missing > 0);
    showSlots();
    const Project patch = withTestPatch(m_editor.document.project(), legend.id, m_transition,
                                        m_editor.document.level().settings.tileSize);
    m_patch->showLevel(patch, patch.startLevel);
}

} // namespace tilestride
