#include "app/window/application.h"

#include "core/base/out_of_memory.h"
#include "widgets/dialogs/form_dialog.h"

#include <QFileOpenEvent>
#include <QTimer>

namespace tilestride {

bool Application::event(QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return QApplication::event(event);
    emit fileOpened(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        if (!m_telling.exchange(true))
            QTimer::singleShot(0, this, [this] {
                ask(activeWindow(), Tr::tr("Out of Memory"),
                    Tr::tr("There was not enough memory for the last step. Your work is as it was before. Save it, and "
                           "close other programs."),
                    {Tr::tr("Close")});
                m_telling = false;
            });
        return true;
    }
}

} // namespace tilestride
