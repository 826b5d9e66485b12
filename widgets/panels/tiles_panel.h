#pragma once

#include "widgets/panels/tile_list.h"
#include <QCheckBox>
#include <QMenu>

namespace tilestride {

/// The palette's first view: the current layer's tiles, with a search.
class TilesPanel : public QWidget {
public:
    explicit TilesPanel(Editor& editor);

    /// For the context menu.
    [[nodiscard]] QWidget& list() const { return *m_list; }

private:
    void refresh();
    void fillViewMenu(QMenu& menu);
    [[nodiscard]] bool isAsOnSheets() const;
    void takeSelection();
    void followToolbox();

    Editor& m_editor;
    QLineEdit* m_search;
    QCheckBox* m_withoutArt;
    QToolButton* m_favourites;
    TileList* m_list;
    QLabel* m_empty;
    QHash<LegendId, bool> m_asOnSheets; ///< Where the user has said.
    bool m_syncing = false;
};

} // namespace tilestride
