#pragma once

#include "widgets/editor/editor.h"
#include <QWidget>

namespace tilestride {

/// A rule's pattern, on cells of the level's shape. A click, or Space, asks for a cell to be painted.
class PatternView : public QWidget {
    Q_OBJECT

public:
    explicit PatternView(Editor& editor);

    /// It shows the tests of one layer, whose tiles are those of `legend`, and a dot for those of the others.
    void showPattern(const PatternRule& rule, const QString& layer, const Legend& legend, int reach);
    /// The middle of a cell, in the widget.
    [[nodiscard]] QPoint positionOf(QPoint at) const { return outlineOf(at).boundingRect().center().toPoint(); }

signals:
    /// The right button, or Shift, asks for the opposite.
    void cellClicked(QPoint at, bool negated);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    void paintTest(QPainter& painter, const PatternTest& test, const QRectF& room) const;
    [[nodiscard]] QRect cells() const { return {-m_reach, -m_reach, 2 * m_reach + 1, 2 * m_reach + 1}; }
    [[nodiscard]] QPolygonF outlineOf(QPoint at) const;
    [[nodiscard]] std::optional<QPoint> cellAt(QPointF position) const;
    [[nodiscard]] QString wordsFor(QPoint at) const;

    Editor& m_editor;
    PatternRule m_rule;
    QString m_layer;
    Legend m_legend;
    int m_reach = 1;
    QPoint m_cursor;
};

} // namespace tilestride
