#pragma once

#include "widgets/playtest/play_screen.h"
#include <QAction>
#include <QToolBar>

namespace tilestride {

/// The game's screen above its controls and the timeline of the run.
class PlayView : public QWidget {
public:
    explicit PlayView(SheetImages& images);

    void setControls(const QList<QAction*>& actions);
    void setControlsVisible(bool visible);
    [[nodiscard]] PlayScreen& gameScreen() const { return *m_screen; }

    Player player;

private:
    PlayScreen* m_screen;
    QWidget* m_foot;
    QToolBar* m_controls;
};

} // namespace tilestride
