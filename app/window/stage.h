#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/mode_bar.h"
#include "widgets/canvas/world_view.h"
#include "widgets/controls/notice_bar.h"
#include "widgets/editor/checker.h"
#include "widgets/playtest/play_view.h"

namespace tilestride {

/// The middle of the window: the canvas, the game in its place or beside it, or the world.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Editor& editor, Checker& checker);

    [[nodiscard]] Canvas& canvas() const { return *m_canvas; }
    [[nodiscard]] PlayView& playView() const { return *m_play; }
    [[nodiscard]] NoticeBar& notice() const { return *m_notice; }
    /// The canvas or the world, whichever is shown.
    [[nodiscard]] ZoomView& shownView() const;
    /// The cell that the pointer is on, or was on last.
    [[nodiscard]] std::optional<Cell> pointedCell() const;

    /// From a cell of the current level, or else from its start.
    void play(std::optional<Cell> from = std::nullopt, const Items& items = {});
    /// Asks first.
    void playWithItems();
    void watch(const Result<Replay>& replay);
    void stopPlaying();
    [[nodiscard]] bool isPlaying() const { return m_play->player.isRunning(); }
    /// Whether the game has the window to itself.
    [[nodiscard]] bool isPlayingAlone() const { return isPlaying() && (!m_beside || window()->isFullScreen()); }
    /// Starts play beside the canvas. During play, it shows or hides the canvas.
    void playBeside();
    void goToLastStop();

    [[nodiscard]] bool showsWorld() const { return m_showsWorld; }
    void showWorld(bool shown);
    /// Ends the innermost thing that is going on: a gesture, play, the world view, a selection, or a mode.
    void escape();
    void arrange();

signals:
    void arranged();

private:
    void start(Run run);
    void openNote(const Note& note);

    Editor& m_editor;
    Checker& m_checker;
    ItemLinks* m_links;
    Canvas* m_canvas;
    QWidget* m_canvasPane = new QWidget;
    PlayView* m_play;
    WorldView* m_world;
    NoticeBar* m_notice;
    ModeBar* m_modes;
    std::optional<Place> m_pointed;
    Items m_lastItems;
    bool m_beside = false;
    bool m_showsWorld = false;
};

} // namespace tilestride
