#include "widgets/panels/grid_question.h"

#include "widgets/dialogs/sheet_dialog.h"

#include <QPushButton>

namespace tilestride {

GridQuestion::GridQuestion(Editor& editor)
    : m_editor(editor), m_grids(named(new QComboBox, "guessedGrid", Tr::tr("The size of this sheet's cells")))
{
    auto* yes =
        named(new QPushButton(Tr::tr("Yes")), "confirmGrid", Tr::tr("The lines on the sheet lie between its cells"));
    m_grids->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* question = makeLabel(Tr::tr("Is this its grid?"), "warning");
    question->setWordWrap(false);
    QHBoxLayout* row = makePaddedRow({question, m_grids, yes});
    row->setStretch(1, 1);
    setLayout(row);
    hide();
    connect(yes, &QPushButton::clicked, this, &GridQuestion::accept);
    connect(m_grids, &QComboBox::activated, this, &GridQuestion::choose);
    connect(&editor, &Editor::sheetAdded, this, [this](SheetId sheet) { m_open.insert(sheet); });
}

void GridQuestion::showFor(SheetId shown)
{
    m_sheet = shown;
    const Sheet* sheet = m_editor.document.project().sheets.find(shown);
    setVisible(sheet && m_open.contains(shown) && !m_editor.images.image(*sheet).isNull());
    if (isHidden())
        return;
    m_offered.clear();
    for (const int side : {8, 12, 16, 24, 32, 48, 64})
        m_offered.emplace_back(SheetGrid{{side, side}});
    m_offered.emplace_back();
    if (std::ranges::count(m_offered, sheet->grid) == 0)
        m_offered.insert(m_offered.begin(), sheet->grid);
    m_grids->clear();
    for (const std::optional<SheetGrid>& grid : m_offered)
        m_grids->addItem(!grid               ? Tr::tr("No grid")
                         : grid->spacing > 0 ? fmt(Tr::tr("%1, spaced"), grid->cell)
                                             : toText(grid->cell));
    m_grids->addItem(Tr::tr("Other…"));
    m_grids->setCurrentIndex(static_cast<int>(std::ranges::find(m_offered, sheet->grid) - m_offered.begin()));
}

void GridQuestion::choose(int row)
{
    if (!m_editor.document.project().sheets.find(m_sheet))
        return;
    if (row < std::ssize(m_offered)) {
        m_editor.edit(Tr::tr("Change sheet"),
                      [&](EditState& state) { state.project.sheets.edit(m_sheet).grid = m_offered[row]; });
        return;
    }
    if (editSheetSettings(this, m_editor, m_sheet))
        m_open.remove(m_sheet);
    showFor(m_sheet);
}

void GridQuestion::accept()
{
    m_open.remove(m_sheet);
    hide();
}

} // namespace tilestride
