#include "app/window/translation.h"

#include "core/document/samples.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace tilestride {

namespace {

bool installCatalogue(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void useTranslation(const QLocale& locale)
{
    const QString own =
        QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/Tilestride/translations";
    // Qt's own buttons follow only along with ours, or a dialog would be in two languages.
    if (installCatalogue(locale, "tilestride", own) ||
        installCatalogue(locale, "tilestride", installedPath("translations")))
        installCatalogue(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tilestride
