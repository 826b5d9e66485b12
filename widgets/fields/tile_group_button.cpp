#include "widgets/fields/tile_group_button.h"
#include "widgets/fields/tile_choice.h"
#include <QListWidget>
#include <QListWidgetItem>
#include <QMenu>
#include <QSignalBlocker>
#include <QSizePolicy>
#include <QWidgetAction>
#include <Qt>

namespace tilestride {

TileGroupButton::TileGroupButton(Editor& editor, QString noneText) : m_editor(editor), m_noneText(std::move(noneText))
{
    setObjectName("tileGroup");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* list = new QListWidget;
    auto* holder = new QWidgetAction(this);
    holder->setDefaultWidget(list);
    setMenu(new QMenu(this));
    menu()->addAction(holder);
    connect(menu(), &QMenu::aboutToShow, this, [this, list] {
        const QSignalBlocker quiet(list);
        list->clear();
        for (const Tile& tile : m_editor.document.legend().tiles) {
            auto* item = new QListWidgetItem(iconOfTile(m_editor, tile), tile.name, list);
            item->setData(Qt::UserRole, tile.id.value);
            item->setCheckState(std::ranges::count(m_tiles, tile.id) > 0 ? Qt::Checked : Qt::Unchecked);
        }
        list->setFocus();
    });
    connect(list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const TileId tile{item->data(Qt::UserRole).toULongLong()};
        std::erase(m_tiles, tile);
        if (item->checkState() == Qt::Checked)
            m_tiles.push_back(tile);
        emit edited();
    });
}

void TileGroupButton::setTiles(const std::vector<TileId>& tiles)
{
    m_tiles = tiles;
    QStringList names;
    for (const TileId id : tiles)
        if (const Tile* tile = m_editor.document.legend().tiles.find(id))
            names << tile->name;
    const QString text = names.isEmpty() ? m_noneText : names.join(", ");
    setText(fontMetrics().elidedText(text, Qt::ElideRight, 130).replace("&", "&&"));
    setToolTip(plainTip(text));
}

} // namespace tilestride
