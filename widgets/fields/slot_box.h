#pragma once

#include "widgets/controls/animation_clock.h"
#include "widgets/editor/editor.h"
#include <QAbstractButton>
#include <QContextMenuEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QPaintEvent>
#include <QPainter>

namespace tilestride {

/// One place for a sprite. It shows the sprite running, takes dropped cells, and is chosen by a click.
class SlotBox : public QAbstractButton {
public:
    /// With a border, an empty box draws the case that it stands for.
    SlotBox(Editor& editor, ArtSlot slot, const QString& title, std::optional<Border> border = std::nullopt);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintDiagram(QPainter& painter, const QRect& room) const;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    Editor& m_editor;
    ArtSlot m_slot;
    std::optional<Border> m_border;
    AnimationClock m_clock{this};
};

} // namespace tilestride
