#include "widgets/panels/sheet_panel.h"
#include "core/base/paths.h"
#include "core/images/images.h"
#include <QSizePolicy>
#include <QUrl>

namespace tilestride {

bool addSheetFrom(Editor& editor, const QString& path)
{
    SheetId sheet;
    if (editor.edit(tr("Add sheet"),
                    [&](EditState& state) { return addSheet(state, path).map([&](SheetId id) { sheet = id; }); }))
        emit editor.sheetWanted(sheet);
    return bool(sheet);
}

SheetPanel::SheetPanel(Editor& editor)
    : m_editor(editor), m_sheets(named(new QComboBox, "sheets", tr("The project's sheets"))),
      m_paint(named(makeButton({}, tr("Picked cells become the stamp"), [this] { m_editor.art.setAssigning(false); }),
                    "paintMode")),
      m_assign(named(
          makeButton({}, tr("Picked cells become the chosen tile's art"), [this] { m_editor.art.setAssigning(true); }),
          "assignMode")),
      m_view(named(new SheetView, "sheet")), m_hint(makeLabel({}, "hint")), m_frames(new FrameStrip(editor))
{
    setAcceptDrops(true);
    m_paint->setText(tr("Paint"));
    m_assign->setText(tr("Assign"));
    for (QToolButton* button : {m_paint, m_assign})
        button->setCheckable(true);
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sheets->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_sheets, m_paint, m_assign}));
    QHBoxLayout* picture = makeRow({m_view, m_view->makeScrollBar()});
    picture->setSpacing(0);
    column->addLayout(picture, 1);
    column->addLayout(makePaddedRow({m_hint}));
    column->addWidget(m_frames);

    connect(m_sheets, &QComboBox::activated, this,
            [this] { emit m_editor.sheetWanted({m_sheets->currentData().toULongLong()}); });
    connect(&editor, &Editor::sheetWanted, this, [this](SheetId sheet) {
        m_sheet = sheet;
        refresh();
    });
    connect(m_view, &SheetView::picked, this, &SheetPanel::take);
    editor.follow(this, [this] { refresh(); });
}

QString SheetPanel::hint() const
{
    const Project& project = m_editor.document.project();
    const Sheet* sheet = project.sheets.find(m_sheet);
    if (!sheet || sheet->image.isEmpty())
        return tr("Drop a sprite sheet here, or add one with +.");
    if (const std::optional<Problem> problem = m_editor.images.problem(*sheet))
        return sentenceOf(*problem);
    const std::optional<ArtSlot> slot = m_editor.art.artSlot();
    if (!m_editor.art.isAssigning())
        return sheet->grid ? QString() : tr("Drag out a rectangle to paint with.");
    if (!slot)
        return tr("Choose a tile, then its cell here.");
    const Legend& legend = m_editor.document.legend();
    if (slot->kind == ArtSlot::TransitionSlot)
        return tr("Click a cell for the chosen slot, or drag over a strip.");
    return fmt(tr("Click a cell for %1, or drag for frames."),
               slot->kind == ArtSlot::HeroPose ? tr("the hero") : legend.tiles[slot->tile].name);
}

void SheetPanel::refresh()
{
    const Project& project = m_editor.document.project();
    if (!project.sheets.find(m_sheet))
        m_sheet = project.sheets.empty() ? SheetId() : project.sheets.at(0).id;
    m_sheets->clear();
    for (const Sheet& sheet : project.sheets)
        m_sheets->addItem(sheet.image.isEmpty() ? tr("No image yet") : fileNameOf(sheet.image), sheet.id.value);
    m_sheets->setCurrentIndex(project.sheets.positionOf(m_sheet));
    m_sheets->setEnabled(bool(m_sheet));
    m_paint->setChecked(!m_editor.art.isAssigning());
    m_assign->setChecked(m_editor.art.isAssigning());
    m_frames->setVisible(m_editor.art.isAssigning());
    m_hint->setText(hint());
    m_hint->setVisible(!m_hint->text().isEmpty());

    const auto addRects = [&](std::vector<QRect>& rects, SpriteId id) {
        for (const Frame& frame : id ? project.sprites[id].frames : std::vector<Frame>())
            if (frame.sheet == m_sheet)
                rects.push_back(frame.rect);
    };
    std::vector<QRect> inUse;
    std::vector<QRect> chosen;
    for (const SpriteId sprite : spritesInUse(project))
        addRects(inUse, sprite);
    if (const std::optional<ArtSlot> slot = m_editor.art.artSlot())
        addRects(chosen, spriteIn(project, *slot));
    const Sheet sheet = m_sheet ? project.sheets[m_sheet] : Sheet();
    m_view->showSheet(sheet, m_editor.images.image(sheet), inUse, chosen);
}

void SheetPanel::take(const SheetBlock& block)
{
    if (!m_editor.art.isAssigning())
        m_editor.toolbox.paintWith(clipOfSheetCells(m_editor.document.project(), m_editor.document.legend().id,
                                                    block.sheet, block.rects, block.columns));
    else if (const std::optional<ArtSlot> slot = m_editor.art.artSlot())
        m_editor.art.assign(*slot, block);
}

void SheetPanel::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(!urls.isEmpty() && isImageName(urls.first().toLocalFile()));
}

void SheetPanel::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls())
        addSheetFrom(m_editor, url.toLocalFile());
}

} // namespace tilestride
