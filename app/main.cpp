#include "app/cli/command_line.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "app/window/player_window.h"
#include "app/window/translation.h"
#include "core/base/paths.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/background_pool.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QProcess>
#include <QTextStream>
#include <csignal>

namespace tilestride {
namespace {

/// Exports for engines draw the level too, and a project may remember such a target.
bool mayDrawWords(const QByteArrayList& arguments)
{
    const QByteArray command = arguments.value(1);
    const QByteArray all = arguments.join(' ').toLower();
    if (command == "export")
        return !all.contains("--format") || all.contains("--for-engines") || all.contains("game") ||
               all.contains("godot");
    return command == "render" || command == "diff" ||
           ((command == "paint" || command == "script") && all.contains(".tilestride"));
}

/// Commands run with no display, so the application with windows is made only once one is needed.
Outcome runCommand(int argc, char** argv)
{
    // Drawing words takes fonts, which Qt has only with a platform. This one needs no display.
    const bool draws = mayDrawWords(QByteArrayList(argv, argv + argc));
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS) // Their own platforms need none, and know their fonts.
    if (draws)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // Qt would warn of a desktop that is not set up, as on a build server.
    QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, false);
    const std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, true);
    QTextStream out(stdout);
    QTextStream err(stderr);
    return runCommandLine(QCoreApplication::arguments(), out, err);
}

void startWindow(const QStringList& options, const QStringList& inputs)
{
    QStringList arguments = options;
    for (const QString& input : inputs)
        arguments << absolutePath(input);
    QProcess::startDetached(QCoreApplication::applicationFilePath(), arguments);
}

int runEditor(const Application& application, const OpenEditor& request)
{
    MainWindow window;
    QStringList options = request.qtOptions + request.ownOptions;
    QObject::connect(&window.files, &FileFlow::windowWanted, &window,
                     [&](const QStringList& inputs) { startWindow(options, inputs); });
    QObject::connect(&application, &Application::fileOpened, &window, [&](const QString& path) {
        window.showsWelcome() ? void(window.files.open({path})) : startWindow(options, {path});
    });
    applyStyleSheet();
    window.showWelcome(request.inputs.isEmpty());
    window.show();
    if (!request.inputs.isEmpty() && !window.files.openEach(request.inputs, request.options))
        window.showWelcome(true);
    options = request.qtOptions;
    if (const Level* level = levelNamed(window.editor.document.project(), request.level))
        window.editor.document.showLevel(level->id);
    QTimer::singleShot(0, &window, [&] {
        window.showsWelcome() ? void(window.recovery.offerAll()) : window.recovery.mentionOthers();
    });
    return QApplication::exec();
}

int runPlayer(const OpenPlayer& request)
{
    applyStyleSheet();
    PlayerWindow window(request.run, request.home);
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace tilestride

int main(int argc, char** argv)
{
    using namespace tilestride;
    QCoreApplication::setOrganizationName("Tilestride");
    QCoreApplication::setApplicationName("tilestride");
    QCoreApplication::setApplicationVersion(TILESTRIDE_VERSION);
    // Qt's image readers print their libraries' remarks. What matters of those reaches the user as a problem.
    // Its compiler warns of a function that uses a variable which is declared further down, and that is no fault.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.qml.compiler=false\nqt.qml.usedbeforedeclared=false");
#ifdef SIGXFSZ
    // A limit on the size of files is then a write that fails, and not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const Outcome outcome = runCommand(argc, argv);
    if (const auto* status = std::get_if<ExitStatus>(&outcome))
        return *status;
    const Application application(argc, argv);
    QGuiApplication::setDesktopFileName("org.tilestride.Tilestride");
    useTranslation();
    applyPalette();
    const auto* editor = std::get_if<OpenEditor>(&outcome);
    const int status = editor ? runEditor(application, *editor) : runPlayer(std::get<OpenPlayer>(outcome));
    // The window has written all that it keeps. A check that is slow to notice the end is not waited for.
    if (!BackgroundPool::leftJobsEndWithin(50))
        std::_Exit(status);
    return status;
}
