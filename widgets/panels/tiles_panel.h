#pragma once

#include "widgets/panels/tile_list.h"
#include <QCheckBox>

namespace tilestride {

/// The palette's first view: the current layer's tiles, with a search.
class TilesPanel : public QWidget {
public:
    explicit TilesPanel(Editor& editor);

    /// For the context menu.
    [[nodiscard]] QWidget& list() const { return *m_list; }

private:
    void refresh();
    void takeSelection();
    void followToolbox();

    Editor& m_editor;
    QLineEdit* m_search;
    QCheckBox* m_withoutArt;
    TileList* m_list;
    QLabel* m_empty;
    bool m_syncing = false;
};

} // namespace tilestride
