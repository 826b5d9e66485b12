#include "widgets/panels/tiles_panel.h"
#include "core/edits/tile_arrangement.h"
#include "widgets/fields/piece_bar.h"
#include "widgets/fields/terrain_bar.h"
#include "widgets/fields/words.h"
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QScopedValueRollback>
#include <Qt>

namespace tilestride {

TilesPanel::TilesPanel(Editor& editor)
    : m_editor(editor),
      m_search(named(makeSearch(Tr::tr("Search tiles")), "tileSearch", Tr::tr("Finds tiles by name, key or tag"))),
      m_withoutArt(
          named(new QCheckBox(Tr::tr("No art")), "withoutArt", Tr::tr("Shows only the tiles that still have no art"))),
      m_favourites(
          named(makeButton("star", Tr::tr("Shows only your favourite tiles"), [this] { refresh(); }), "favourites")),
      m_list(named(new TileList(editor), "tiles")), m_empty(makeLabel({}, "hint"))
{
    m_favourites->setCheckable(true);
    QToolButton* view = named(
        makeButton("grid", Tr::tr("Tags, the size of the pictures, and how they are laid out"), [] {}), "tileView");
    auto* menu = new QMenu(view);
    view->setMenu(menu);
    view->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillViewMenu(*menu); });
    m_empty->setMargin(8);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeTerrainBar(editor));
    column->addLayout(makePaddedRow({m_search, m_withoutArt, m_favourites, view}));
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
        const bool isTagged = sought.startsWith(u'#') && tile.tags.contains(sought.mid(1), Qt::CaseInsensitive);
        const bool matches = sought.isEmpty() || isTagged ||
                             (tile.name + u' ' + keysInWords(tile.keys) + u' ' + tile.tags.join(u' '))
                                 .contains(sought, Qt::CaseInsensitive);
        if (matches && (!m_favourites->isChecked() || tile.isFavourite) &&
            (!m_withoutArt->isChecked() || lacksArt(project, tile)))
            shown.push_back(tile.id);
    }
    m_empty->setText(
        legend.tiles.empty() ? Tr::tr("This layer has no tiles yet. Add one with +, or pick cells in Sheet and paint.")
        : m_favourites->isChecked() && sought.isEmpty() ? Tr::tr("Right-click a tile to make it a favourite.")
                                                        : Tr::tr("No tile matches."));
    m_empty->setVisible(shown.empty());
    {
        const QScopedValueRollback syncing(m_syncing, true);
        const bool keepsPlaces = isAsOnSheets() && std::ssize(shown) == legend.tiles.size();
        m_list->showTiles(shown, keepsPlaces ? arrangeAsOnSheets(project, legend, shown, m_editor.images)
                                             : QHash<TileId, Cell>());
    }
    followToolbox();
}

bool TilesPanel::isAsOnSheets() const
{
    const Legend& legend = m_editor.document.legend();
    return m_asOnSheets.value(legend.id,
                              isFromTileset(legend) &&
                                  std::ranges::any_of(m_editor.document.project().sheets.ids(), [this](SheetId id) {
                                      return m_editor.document.project().sheets[id].grid.has_value();
                                  }));
}

void TilesPanel::fillViewMenu(QMenu& menu)
{
    menu.clear();
    const auto addChoice = [&](QString text, bool isOn, const std::function<void()>& choose) {
        QAction* action = menu.addAction(text.replace("&", "&&"), this, choose);
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    addChoice(Tr::tr("As on Their Sheets"), isAsOnSheets(), [this] {
        m_asOnSheets[m_editor.document.legend().id] = !isAsOnSheets();
        refresh();
    });
    menu.addSeparator();
    for (const int side : TileList::pictureSides)
        addChoice(fmt(Tr::tr("Pictures of %1 px"), side), side == m_list->pictureSide(),
                  [this, side] { m_list->setPictureSide(side); });
    menu.addSeparator();
    QMap<QString, QString> tags;
    for (const Tile& tile : m_editor.document.legend().tiles)
        for (const QString& tag : tile.tags)
            tags[tag.toCaseFolded()] = u'#' + tag;
    for (const QString& tag : std::as_const(tags))
        addChoice(tag, m_search->text() == tag,
                  [this, tag] { m_search->setText(m_search->text() == tag ? QString() : tag); });
}

void TilesPanel::takeSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    if (const Clip clip = m_list->selectedClip(); !clip.isEmpty())
        m_editor.toolbox.paintWith(clip);
}

void TilesPanel::followToolbox()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const std::vector<TileId> chosen = m_editor.toolbox.settings().terrain.isIn(m_editor.document.legend())
                                           ? std::vector<TileId>()
                                           : m_editor.toolbox.chosenTiles();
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
