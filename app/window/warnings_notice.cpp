#include "app/window/warnings_notice.h"

#include "core/base/text.h"
#include "widgets/dialogs/form_dialog.h"

namespace tilestride {

void tellWithWarnings(QWidget& window, NoticeBar& notice, const QString& text, const Problems& warnings)
{
    if (warnings.size() > 1)
        notice.tell(fmt(Tr::tr("%1 There are %2 warnings."), text, warnings.size()), Tr::tr("Show"),
                    [&window, text, warnings] {
                        ask(&window, Tr::tr("Warnings"), text, {Tr::tr("Close")}, sentencesOf(warnings));
                    });
    else
        notice.tell((QStringList{text} + sentencesOf(warnings)).join(u' '));
}

void tellOfFailure(QWidget& window, const QString& title, const Problem& problem)
{
    if (problem.code != "cancelled")
        ask(&window, title, sentenceOf(problem), {Tr::tr("Close")});
}

} // namespace tilestride
