#pragma once

#include "widgets/editor/editor.h"
#include <QCheckBox>
#include <QListWidget>

namespace tilestride {

/// The frames of the sprite that art is being assigned to, to reorder and time, beside a running preview.
class FrameStrip : public QWidget {
public:
    explicit FrameStrip(Editor& editor);

    /// The selected one, or else the first.
    [[nodiscard]] int chosenFrame() const { return std::max(0, m_frames->currentRow()); }

private:
    [[nodiscard]] const Sprite* sprite() const { return m_editor.art.sprite(); }
    void refresh();
    void change(const QString& text, const std::function<void(Sprite&)>& edit, const QString& mergeKey = {});
    void moveFrame(int places);

    Editor& m_editor;
    QHBoxLayout* m_top;
    std::optional<ArtSlot> m_slot;
    QWidget* m_preview = nullptr;
    QListWidget* m_frames;
    QWidget* m_timing;
    QSpinBox* m_duration;
    QCheckBox* m_ownSize;
    QWidget* m_tools = new QWidget;
};

} // namespace tilestride
