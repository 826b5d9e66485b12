#include "widgets/controls/theme.h"
#include "widgets/editor/background_pool.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gmock/gmock.h>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=20261225 max_success=60");
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    testing::InitGoogleMock(&argc, argv);
    // The offscreen platform says so for every window.
    static const QtMessageHandler print =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                print(type, context, text);
        });
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Tilestride");
    QApplication::setApplicationName("tilestride");
    tilestride::applyTheme();
    const int status = RUN_ALL_TESTS();
    tilestride::BackgroundPool::leftJobsEndWithin(-1);
    return status;
}
