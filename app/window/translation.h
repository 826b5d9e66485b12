#pragma once

#include <QLocale>

namespace tilestride {

/// Makes the windows speak that language, if the settings' or the installation's folder `translations` has it.
/// Commands stay in English, since programs read what they print.
void useTranslation(const QLocale& locale = {});

} // namespace tilestride
