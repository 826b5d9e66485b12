#pragma once

#include "widgets/controls/zoom_view.h"
#include "widgets/editor/editor.h"
#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace tilestride {

/// Floats beside the chosen change or conflict. It shows what could be there instead, and a click puts that there.
class PlaceCard : public QFrame {
public:
    PlaceCard(Editor& editor, ZoomView& canvas);

private:
    void refresh();
    void showSide(QToolButton& button, const Project& project, const QRegion& cells, const QRegion& marked,
                  const QString& text);
    void place();
    void act(Whose side);

    Editor& m_editor;
    ZoomView& m_canvas;
    QLabel* m_text;
    QToolButton* m_first;
    QToolButton* m_second;
};

} // namespace tilestride
