#pragma once

#include "core/base/problem.h"
#include "widgets/controls/notice_bar.h"

namespace tilestride {

/// Tells what was done, with its one warning, or with a button that lists them.
void tellWithWarnings(QWidget& window, NoticeBar& notice, const QString& text, const Problems& warnings);
/// Says why something could not be done, unless the user cancelled it.
void tellOfFailure(QWidget& window, const QString& title, const Problem& problem);

} // namespace tilestride
