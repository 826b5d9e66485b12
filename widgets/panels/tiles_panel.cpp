#include "widgets/panels/tiles_panel.h"
#include "widgets/fields/piece_bar.h"
#include "widgets/fields/words.h"
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QScopedValueRollback>
#include <Qt>

namespace tilestride {

TilesPanel::TilesPanel(Editor& editor)
    : m_editor(editor), m_search(named(makeSearch(tr("Search tiles")), "tileSearch", tr("Finds tiles by name or key"))),
      m_withoutArt(named(new QCheckBox(tr("No art")), "withoutArt", tr("Shows only the tiles that still have no art"))),
      m_list(named(new TileList(editor), "tiles")), m_empty(makeLabel({}, "hint"))
{

    m_empty->setMargin(8);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_search, m_withoutArt}));
    column->addWidget(m_empty);
    column->addWidget(m_list, 1);
    column->addWidget(makePieceBar(editor));
    connect(m_search, &QLineEdit::textChanged, this, &TilesPanel::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_list->setCurrentIndex(m_list->model()->index(0, 0));
        m_list->setFocus();
    });
    connect(m_withoutArt, &QCheckBox::toggled, this, &TilesPanel::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TilesPanel::takeSelection);
    connect(m_list, &QListView::clicked, this, &TilesPanel::takeSelection);
    connect(m_list, &QListView::doubleClicked, &editor, &Editor::inspectorWanted);
    connect(&editor.toolbox, &Toolbox::settingsChanged, this, &TilesPanel::followToolbox);
    editor.follow(this, [this] { refresh(); });
}

void TilesPanel::refresh()
{
    const Project& project = m_editor.document.project();
    const Legend& legend = m_editor.document.legend();
    const QString sought = m_search->text().trimmed();
    std::vector<TileId> shown;
    for (const Tile& tile : legend.tiles) {
        const bool matches =
            sought.isEmpty() || (tile.name + u' ' + keysInWords(tile.keys)).contains(sought, Qt::CaseInsensitive);
        if (matches && (!m_withoutArt->isChecked() || lacksArt(project, tile)))
            shown.push_back(tile.id);
    }
    m_empty->setText(legend.tiles.empty()
                         ? tr("This layer has no tiles yet. Add one with +, or pick cells in Sheet and paint.")
                         : tr("No tile matches."));
    m_empty->setVisible(shown.empty());
    {
        const QScopedValueRollback syncing(m_syncing, true);
        m_list->showTiles(std::move(shown));
    }
    followToolbox();
}

void TilesPanel::takeSelection()
{
    std::vector<TileId> tiles;
    const Legend& legend = m_editor.document.legend();
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        if (legend.tiles.find(m_list->tileAt(index)))
            tiles.push_back(m_list->tileAt(index));
    if (m_syncing || tiles.empty())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    m_editor.toolbox.paintWith(
        clipOfTiles(m_editor.document.project(), legend.id, tiles, static_cast<int>(tiles.size())));
}

void TilesPanel::followToolbox()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const std::vector<TileId> chosen = m_editor.toolbox.chosenTiles();
    const QSet<TileId> isChosen(chosen.begin(), chosen.end());
    QItemSelection held;
    for (int row = 0; row < m_list->model()->rowCount(); ++row)
        if (const QModelIndex index = m_list->model()->index(row, 0); isChosen.contains(m_list->tileAt(index)))
            held.select(index, index);
    if (held.size() == 1)
        m_list->setCurrentIndex(held.first().topLeft());
    m_list->selectionModel()->select(held, QItemSelectionModel::ClearAndSelect);
}

} // namespace tilestride
