#pragma once

#include "widgets/playtest/play_screen.h"
#include <QAction>
#include <QToolBar>

namespace tilestride {

/// The game's screen above its controls and the timeline of the run.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(SheetImages& images);

    void setControls(const QList<QAction*>& actions);
    void setControlsVisible(bool visible);
    [[nodiscard]] PlayScreen& gameScreen() const { return *m_screen; }

    /// The movement's numbers, beside the game.
    [[nodiscard]] bool showsTuning() const { return !m_side->isHidden(); }
    void setShowsTuning(bool shown);

    Player player;

signals:
    void tuned(tilestride::LevelId level, const tilestride::Tuning& tuning);

private:
    PlayScreen* m_screen;
    QWidget* m_side;
    QWidget* m_foot;
    QToolBar* m_controls;
};

} // namespace tilestride
