#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <QWidget>

namespace tilestride {

/// The time of a widget's animations. It repaints the widget only while something animated is in view.
class AnimationClock {
public:
    explicit AnimationClock(QWidget* widget)
    {
        m_elapsed.start();
        m_next.setSingleShot(true);
        m_next.setInterval(50);
        QObject::connect(&m_next, &QTimer::timeout, widget, qOverload<>(&QWidget::update));
    }

    [[nodiscard]] qint64 timeMs() const { return m_elapsed.elapsed(); }

    void painted(bool animated)
    {
        if (animated && !m_next.isActive())
            m_next.start();
    }

private:
    QElapsedTimer m_elapsed;
    QTimer m_next;
};

} // namespace tilestride
