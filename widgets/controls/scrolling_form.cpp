#include "widgets/controls/scrolling_form.h"

#include "widgets/controls/zoom_view.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QWheelEvent>

namespace tilestride {

namespace {

/// Lets a wheel event pass over the controls of a panel, including those that are added later.
class WheelPasser : public QObject {
public:
    explicit WheelPasser(QWidget& panel) : QObject(&panel), m_panel(panel) { qApp->installEventFilter(this); }

private:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        const bool zooms = static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ControlModifier);
        const bool takesIt = qobject_cast<QComboBox*>(watched) || qobject_cast<QAbstractSpinBox*>(watched) ||
                             (qobject_cast<ZoomView*>(watched) && !zooms);
        if (!takesIt || !m_panel.isAncestorOf(static_cast<QWidget*>(watched)))
            return false;
        event->ignore();
        return true;
    }

    QWidget& m_panel;
};

} // namespace

ScrollingForm::ScrollingForm() : m_wheelPasser(new WheelPasser(*this))
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(265);
}

} // namespace tilestride
