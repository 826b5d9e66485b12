#pragma once

#include "widgets/editor/editor.h"
#include <QPushButton>

namespace tilestride {

/// Names a group of the current legend's tiles, and drops down a list in which to tick them.
class TileGroupButton : public QPushButton {
    Q_OBJECT

public:
    TileGroupButton(Editor& editor, QString noneText);

    [[nodiscard]] const std::vector<TileId>& tiles() const { return m_tiles; }
    void setTiles(const std::vector<TileId>& tiles);

signals:
    void edited();

private:
    Editor& m_editor;
    QString m_noneText;
    std::vector<TileId> m_tiles;
};

} // namespace tilestride
