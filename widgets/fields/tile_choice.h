#pragma once

#include "widgets/editor/editor.h"
#include <QComboBox>
#include <QIcon>

namespace tilestride {

[[nodiscard]] QIcon iconOfTile(Editor& editor, const Tile& tile);

/// One tile of the current legend.
class TileChoice : public QComboBox {
public:
    /// With `noneText`, no tile is a choice too.
    void fill(Editor& editor, TileId chosen, const QString& noneText = {}, TileId except = {});
    [[nodiscard]] TileId tile() const { return {currentData().toULongLong()}; }
};

} // namespace tilestride
