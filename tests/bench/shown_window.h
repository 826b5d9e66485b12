#pragma once

#include "app/window/main_window.h"
#include "tests/bench/measures.h"

#include <QApplication>

namespace tilestride {

/// The main window on a level, at a zoom at which even the smallest fills the canvas.
struct ShownWindow : MainWindow {
    explicit ShownWindow(const Project& project)
    {
        storage.startUntitled(project);
        resize(1720, 1000);
        show();
        stage->canvas().setViewpoint({QPointF(middle()), 2, false});
        do
            idleFor(400);
        while (checker.isBusy());
    }

    [[nodiscard]] Cell middle() const { return editor.document.level().bounds().center(); }

    /// Eight cells long, of another tile than the stroke before.
    void stroke(Cell from)
    {
        editor.toolbox.press({from}, Toolbox::Primary);
        editor.toolbox.move({from + Cell(7, 0)});
        editor.toolbox.release();
    }

    /// Its own events only, so that it does not pay for another window's animation.
    void paintNow()
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(this, QEvent::UpdateRequest);
    }

    void takeNextTile() { editor.toolbox.chooseTile(editor.document.legend().tiles.at(++strokes % 32 + 32).id); }

    int strokes = 0;
};

} // namespace tilestride
