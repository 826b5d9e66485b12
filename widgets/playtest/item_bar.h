#pragma once

#include "core/art/sheet_images.h"
#include "core/play/game.h"

#include <QPainter>

namespace tilestride {

/// The hero's items over the game, each with the picture of what gives it.
class ItemBar {
public:
    explicit ItemBar(SheetImages& images) : m_images(images) {}

    /// From the top left of `room`, in rows.
    void paint(QPainter& painter, const QRect& room, const Game& game, const Ledger& ledger);

private:
    SheetImages& m_images;
    Compiled m_source;
    std::map<int, QImage> m_pictures;
};

} // namespace tilestride
