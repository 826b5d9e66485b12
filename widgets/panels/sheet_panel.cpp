#include "widgets/panels/sheet_panel.h"

#include "core/base/paths.h"
#include "widgets/fields/block_use_bar.h"
#include "widgets/fields/sheet_frame.h"
#include "widgets/fields/words.h"

#include <QFileInfo>
#include <QUrl>

namespace tilestride {

bool mayBeSheet(const QString& path)
{
    return isArtName(path) || suffixOf(path) == "json" || QFileInfo(path).isDir();
}

bool addSheetFrom(Editor& editor, const QString& path)
{
    const int before = editor.document.project().sheets.size();
    SheetId sheet;
    if (!editor.edit(Tr::tr("Add sheet"),
                     [&](EditState& state) { return addSheet(state, path).map([&](SheetId id) { sheet = id; }); }))
        return false;
    if (const Table<Sheet>& sheets = editor.document.project().sheets;
        sheets.size() > before && !editor.images.art(sheets[sheet]).cell)
        emit editor.sheetAdded(sheet);
    emit editor.sheetWanted(sheet);
    return true;
}

SheetPanel::SheetPanel(Editor& editor)
    : m_editor(editor), m_sheets(named(new QComboBox, "sheets", Tr::tr("The project's sheets"))),
      m_paint(
          named(makeButton({}, Tr::tr("Picked cells become the stamp"), [this] { m_editor.art.setAssigning(false); }),
                "paintMode")),
      m_assign(named(makeButton({}, Tr::tr("Picked cells become the chosen tile's art"),
                                [this] { m_editor.art.setAssigning(true); }),
                     "assignMode")),
      m_question(new GridQuestion(editor)), m_view(named(new SheetView, "sheet")), m_picture(makeSheetFrame(m_view)),
      m_parts(named(new PartsView, "parts")), m_hint(named(makeLabel({}, "hint"), "sheetHint")),
      m_frames(new FrameStrip(editor))
{
    setAcceptDrops(true);
    m_paint->setText(Tr::tr("Paint"));
    m_assign->setText(Tr::tr("Assign"));
    for (QToolButton* button : {m_paint, m_assign})
        button->setCheckable(true);
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sheets->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* make = named(new QPushButton(Tr::tr("Make Tiles")), "makeTiles",
                       Tr::tr("Adds a tile to this layer for each of these that has none"));
    m_partCount->setWordWrap(false);
    m_partsBar->setLayout(makePaddedRow({m_partCount, nullptr, make}));
    m_hint->setMargin(4);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_sheets, m_paint, m_assign}));
    column->addWidget(m_question);
    column->addWidget(m_picture, 2);
    column->addWidget(m_partsBar);
    column->addWidget(m_parts, 1);
    column->addWidget(m_hint);
    column->addWidget(m_frames);
    column->addWidget(makeBlockUseBar(editor));

    connect(m_sheets, &QComboBox::activated, this,
            [this] { emit m_editor.sheetWanted({m_sheets->currentData().toULongLong()}); });
    connect(&editor, &Editor::sheetWanted, this, [this](SheetId sheet) {
        m_sheet = sheet;
        m_isAskedFor = true;
        m_slot = m_editor.art.artSlot();
        refresh();
    });
    connect(m_view, &SheetView::picked, this, &SheetPanel::take);
    connect(m_parts, &PartsView::picked, this, &SheetPanel::take);
    connect(make, &QPushButton::clicked, this, &SheetPanel::makeTiles);
    editor.follow(this, [this] { refresh(); });
}

QString SheetPanel::hint() const
{
    const Project& project = m_editor.document.project();
    const Sheet* sheet = project.sheets.find(m_sheet);
    if (!sheet || sheet->image.isEmpty())
        return Tr::tr("Drop a sprite sheet, an Aseprite file or a folder of images here, or add one with +.");
    if (const std::optional<Problem> problem = m_editor.images.problem(*sheet))
        return sentenceOf(*problem);
    const ArtFile& art = m_editor.images.art(*sheet);
    if (!art.skipped.empty())
        return sentenceOf(art.skipped.front());
    if (art.image.isNull() && art.parts.empty())
        return Tr::tr("Images that you save in this folder appear here. Its subfolders are left out.");
    const std::optional<ArtSlot> slot = m_editor.art.artSlot();
    if (!m_editor.art.isAssigning())
        return sheet->grid || art.image.isNull()
                   ? QString()
                   : Tr::tr("Click a picture, or drag out a rectangle, to paint with it.");
    if (!slot)
        return Tr::tr("Choose a tile, then its art here.");
    const Legend& legend = m_editor.document.legend();
    if (slot->kind == ArtSlot::ChoiceOfRule)
        return Tr::tr("Pick the rule's art. Drag over a row for choices, or over a block for a stamp.");
    if (slot->kind == ArtSlot::TransitionSlot)
        return fmt(Tr::tr("Click a cell for the slot %1 of %2, or drag over a whole template, or over all its frames."),
                   slot->slot, legend.transitions[slot->transition].name);
    QString target = slot->kind == ArtSlot::HeroPose ? Tr::tr("the hero") : legend.tiles[slot->tile].name;
    if (slot->kind != ArtSlot::TileLook)
        target = fmt("%1 (%2)", target, poseWords().at(slot->look));
    else if (const Looks looks = legend.tiles[slot->tile].looks.value_or(Looks());
             slot->look < std::ssize(looks) && slot->pick < std::ssize(looks[slot->look].picks) &&
             looks[slot->look].picks.size() > 1)
        target = fmt(Tr::tr("variant %1 of %2 of %3"), slot->pick + 1, looks[slot->look].picks.size(), target);
    return fmt(Tr::tr("Pick the art for %1. Ctrl+click adds a frame."), target);
}

// An artist who gives tile after tile new art from one sheet must not be taken to their old sheets.
void SheetPanel::followChosenSprite()
{
    const std::optional<ArtSlot> slot = m_editor.art.artSlot();
    const Sprite* sprite = m_editor.art.sprite();
    if (std::exchange(m_slot, slot) == slot || !sprite || (m_isAskedFor && m_editor.art.isAssigning()))
        return;
    const Sheet& sheet = m_editor.document.project().sheets[sprite->frames.front().sheet];
    if (sheet.id != m_sheet && !(m_isAskedFor && (sheet.image.isEmpty() || isBuiltIn(sheet.image)))) {
        m_sheet = sheet.id;
        m_isAskedFor = false;
    }
}

void SheetPanel::refresh()
{
    const Project& project = m_editor.document.project();
    if (!project.sheets.find(m_sheet)) {
        m_sheet = project.sheets.empty() ? SheetId() : project.sheets.at(0).id;
        m_isAskedFor = false;
    }
    followChosenSprite();
    m_sheets->clear();
    for (const Sheet& sheet : project.sheets)
        m_sheets->addItem(sheet.image.isEmpty() ? Tr::tr("No image yet") : fileNameOf(sheet.image), sheet.id.value);
    m_sheets->setCurrentIndex(project.sheets.positionOf(m_sheet));
    m_sheets->setEnabled(bool(m_sheet));
    m_paint->setChecked(!m_editor.art.isAssigning());
    m_assign->setChecked(m_editor.art.isAssigning());
    m_frames->setVisible(m_editor.art.isAssigning());
    m_question->showFor(m_sheet);
    m_hint->setText(hint());
    m_hint->setVisible(!m_hint->text().isEmpty());
    showArt(m_sheet ? project.sheets[m_sheet] : Sheet());
}

void SheetPanel::showArt(const Sheet& sheet)
{
    const Project& project = m_editor.document.project();
    const auto addRects = [&](std::vector<QRect>& rects, const Sprite& sprite) {
        for (const Frame& frame : sprite.frames)
            if (frame.sheet == m_sheet)
                rects.push_back(frame.rect);
    };
    std::vector<QRect> inUse;
    QSet<QString> partsInUse;
    for (const SpriteId id : spritesInUse(project)) {
        addRects(inUse, project.sprites[id]);
        if (project.sprites[id].frames.front().sheet == m_sheet)
            partsInUse.insert(project.sprites[id].part);
    }
    std::vector<QRect> chosen;
    const Sprite* sprite = m_slot ? project.sprites.find(spriteIn(project, *m_slot)) : nullptr;
    if (sprite)
        addRects(chosen, *sprite);
    const ArtFile& art = m_editor.images.art(sheet);
    m_picture->setHidden(!art.pictures.isEmpty());
    m_view->showSheet(sheet, art.image, inUse, chosen);
    m_parts->setHidden(art.parts.empty());
    m_partsBar->setHidden(art.parts.empty());
    m_partCount->setText(art.pictures.isEmpty()
                             ? Tr::tr("Named in the file")
                             : counted(std::ssize(art.parts), Tr::tr("%1 picture"), Tr::tr("%1 pictures")));
    m_parts->showParts(m_sheet, art, partsInUse, chosen.empty() ? QString() : sprite->part);
}

void SheetPanel::take(const SheetBlock& block, bool adds)
{
    m_question->accept();
    m_isAskedFor = true;
    m_editor.art.take(block, adds);
}

bool SheetPanel::hasParts() const
{
    const Sheet* sheet = m_editor.document.project().sheets.find(m_sheet);
    return sheet && !m_editor.images.art(*sheet).parts.empty();
}

void SheetPanel::makeTiles()
{
    if (!hasParts())
        return;
    SheetBlock all{m_sheet};
    for (const ArtPart& part : m_editor.images.art(m_editor.document.project().sheets[m_sheet]).parts)
        all.parts << part.name;
    int made = 0;
    const bool isDone = m_editor.edit(Tr::tr("Make tiles"), [&](EditState& state) {
        return addTilesOfParts(state.project, state.level, m_editor.document.legend().id, m_editor.images, all)
            .map([&](int count) { made = count; });
    });
    if (isDone)
        emit m_editor.notice(made == 0 ? Tr::tr("This layer has a tile for each of them already.")
                                       : counted(made, Tr::tr("%1 tile was added to this layer."),
                                                 Tr::tr("%1 tiles were added to this layer.")));
}

void SheetPanel::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(!urls.isEmpty() && mayBeSheet(urls.first().toLocalFile()));
}

void SheetPanel::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls())
        addSheetFrom(m_editor, url.toLocalFile());
}

} // namespace tilestride
