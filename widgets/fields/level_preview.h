#pragma once

#include "core/render/renderer.h"
#include "widgets/controls/animation_clock.h"
#include "widgets/controls/zoom_view.h"
#include <QRegion>

namespace tilestride {

/// A level to look at and to point into, in a dialog or a panel.
class LevelPreview : public ZoomView {
    Q_OBJECT

public:
    explicit LevelPreview(SheetImages& images);

    void showLevel(const Project& project, LevelId level);
    void clear();
    void setMarked(const QRegion& cells, const QColor& color);
    void setShowsPassage(bool shows);
    [[nodiscard]] QSize sizeHint() const override { return {520, 340}; }

signals:
    void cellClicked(tilestride::Cell cell);

private:
    void paintContent(QPainter& painter, const QRect& clip) override;
    void pointerEvent(QMouseEvent& event) override;

    Renderer m_renderer;
    std::optional<LevelView> m_view;
    QRegion m_marked;
    QColor m_markColor;
    bool m_showsPassage = false;
    AnimationClock m_clock{this};
};

} // namespace tilestride
