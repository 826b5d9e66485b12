#pragma once

#include "core/model/transition_slots.h"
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
    /// For a transition's slot, an empty box draws the case that it stands for.
    SlotBox(Editor& editor, ArtSlot slot, const QString& title, std::optional<Slot> shown = std::nullopt);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintSprites(QPainter& painter, const QRect& room, const RuleChoice& parts);
    void paintDiagram(QPainter& painter, const QRect& room) const;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    Editor& m_editor;
    ArtSlot m_slot;
    std::optional<Slot> m_case;
    AnimationClock m_clock{this};
};

} // namespace tilestride
