#pragma once

#include "core/edits/sheet_block.h"
#include "widgets/controls/zoom_view.h"
#include <QImage>
#include <QShowEvent>

namespace tilestride {

/// A sheet's image under its grid. A click or a drag picks cells, or without a grid any rectangle or a piece of art.
class SheetView : public ZoomView {
    Q_OBJECT

public:
    SheetView();

    /// Both lists are in the sheet's pixels.
    void showSheet(const Sheet& sheet, const QImage& image, std::vector<QRect> inUse = {},
                   std::vector<QRect> chosen = {});
    [[nodiscard]] QSize sizeHint() const override { return {280, 220}; }

    [[nodiscard]] QSize imageSize() const { return m_image.size(); }

signals:
    /// `adds` says that Ctrl was held.
    void picked(const tilestride::SheetBlock& block, bool adds);
    /// In words, what is under the pointer. Empty if it has left.
    void pointedAt(const QString& place);
    void pixelClicked(QPoint pixel);

private:
    void paintContent(QPainter& painter, const QRect& clip) override;
    void pointerEvent(QMouseEvent& event) override;
    bool event(QEvent* event) override;

    /// Arrows move a cursor over the cells, with Shift over a block, and Enter picks. Returns whether it took the key.
    bool takeKey(const QKeyEvent& key);
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool resizeAboutCorner(QEvent* event);
    void startAtTop();
    void paintGrid(QPainter& painter, const QRect& visible) const;
    void point(const QRect& area, std::optional<QPoint> pixel = std::nullopt);
    void startDrag();
    [[nodiscard]] QRect areaBetween(QPoint from, QPoint to) const;
    [[nodiscard]] QRect pixelsOfArea(const QRect& area) const;
    [[nodiscard]] SheetBlock blockOf(const QRect& area) const;

    Sheet m_sheet;
    QImage m_image;
    std::vector<QRect> m_inUse;
    std::vector<QLine> m_edgesInUse;
    std::vector<QRect> m_chosen;
    std::optional<QPoint> m_pressed;
    QRect m_pointed;
    QRect m_picked;
    Cell m_cursor;
    Cell m_anchor;
    QSize m_size{0, 0};
    bool m_placed = false;
};

} // namespace tilestride
