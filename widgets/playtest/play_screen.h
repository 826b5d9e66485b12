#pragma once

#include "widgets/playtest/game_painter.h"
#include "widgets/playtest/item_bar.h"
#include "widgets/playtest/player.h"
#include <QEvent>
#include <QPaintEvent>
#include <QWidget>
#include <Qt>

namespace tilestride {

/// The running game: its viewport at the largest whole scale that fits, and the keys that steer it.
class PlayScreen : public QWidget {
public:
    PlayScreen(Player& player, SheetImages& images);

    /// Where the viewport is, in device pixels.
    [[nodiscard]] QRect viewport() const;

    /// The viewport at its own size, without the captions.
    [[nodiscard]] QImage picture();

    PlayOverlays overlays;
    RenderOptions options;
    bool fitsWindow = false; ///< Also at a scale that is not whole.

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintCaption(QPainter& painter, const QRect& room, Qt::Alignment where, const QString& text) const;

    Player& m_player;
    GamePainter m_painter;
    ItemBar m_items;
};

} // namespace tilestride
