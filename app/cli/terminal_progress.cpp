#include "app/cli/terminal_progress.h"

#include "core/base/progress.h"
#include "core/base/text.h"

#include <QElapsedTimer>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tilestride {

void runWithBar(QTextStream& terminal, const std::function<void()>& job, int blinkMs)
{
    constexpr int width = 30;
    QElapsedTimer clock;
    clock.start();
    int shown = -1;
    const auto show = [&](double share) {
        if (const int percent = static_cast<int>(share * 100); percent != shown && clock.elapsed() >= blinkMs) {
            shown = percent;
            terminal << fmt("\r[%1] %2%", QString(percent * width / 100, u'#').leftJustified(width), percent)
                     << Qt::flush;
        }
        return true;
    };
    if (runWithProgress(show, job) && shown >= 0)
        terminal << "\r\x1b[K" << Qt::flush;
}

bool errorsGoToTerminal()
{
    return isatty(2) != 0;
}

} // namespace tilestride
