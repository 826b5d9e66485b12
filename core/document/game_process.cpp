#include "core/document/game_process.h"

#include <QRegularExpression>

#include <QThread>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tilestride {

GameProcess::GameProcess()
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    // A group of its own, so that a game which a script has started can be stopped with the script.
    m_process.setChildProcessModifier([] { setsid(); });
#endif
    m_pause.setSingleShot(true);
    m_pause.setInterval(50);
    connect(&m_pause, &QTimer::timeout, this, &GameProcess::passOnOutput);
    connect(&m_process, &QProcess::started, this, [this] { m_group = m_process.processId(); });
    // Once a group is empty, the system may give its number to another.
    m_groupWatch.setInterval(500);
    connect(&m_groupWatch, &QTimer::timeout, this, [this] {
        if (!isRunning()) {
            m_group = 0;
            m_groupWatch.stop();
        }
    });
    connect(&m_process, &QProcess::readyRead, this, &GameProcess::takeOutput);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit ended(
                fmt(Tr::tr("“%1” could not be started (%2). A program in the project's folder needs “./” before it, "
                           "and a script is best started by its interpreter, as in “sh run.sh”."),
                    m_process.program(), m_process.errorString()),
                true);
    });
    connect(&m_process, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        takeOutput();
        passOnOutput();
        if (m_isBeingStopped)
            emit ended(Tr::tr("The game was stopped."), false);
        else if (how == QProcess::CrashExit)
            emit ended(Tr::tr("The game crashed."), true);
        else
            emit ended(status == 0 ? Tr::tr("The game has ended.")
                                   : fmt(Tr::tr("The game ended with the error status %1."), status),
                       status != 0);
    });
}

GameProcess::~GameProcess()
{
    blockSignals(true);
    stop();
}

void GameProcess::start(const QStringList& words, const QString& folder, const GameValues& values)
{
    stop();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : values.asKeyValueRange())
        environment.insert("TILESTRIDE_" + name.toUpper(), value);
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder);
    m_decoder.resetState();
    m_group = 0;
    m_groupWatch.start();
    emit started(words);
    m_process.start(words.first(), words.sliced(1));
}

bool GameProcess::signalGroup([[maybe_unused]] int signal) const
{
#ifdef Q_OS_UNIX
    return m_group != 0 && kill(static_cast<pid_t>(-m_group), signal) == 0;
#else
    return false;
#endif
}

void GameProcess::stop()
{
    if (m_process.state() == QProcess::Starting)
        m_process.waitForStarted();
    if (!isRunning())
        return;
    m_isBeingStopped = true;
    const bool hadEnded = m_process.state() == QProcess::NotRunning;
    if (!signalGroup(SIGTERM))
        m_process.terminate();
    const QDeadlineTimer grace(500);
    m_process.waitForFinished(static_cast<int>(grace.remainingTime()));
    while (signalGroup(0) && !grace.hasExpired())
        QThread::msleep(10);
#ifdef Q_OS_UNIX
    signalGroup(SIGKILL);
#endif
    m_process.kill();
    m_process.waitForFinished();
    m_group = 0;
    m_isBeingStopped = false;
    if (hadEnded)
        emit ended(Tr::tr("The game was stopped."), false);
}

void GameProcess::takeOutput()
{
    constexpr qsizetype mostUnsent = 20'000;
    m_unsent += m_decoder(m_process.readAll());
    if (m_unsent.size() > mostUnsent)
        m_unsent = "\n…" + m_unsent.right(mostUnsent);
    if (!m_pause.isActive())
        m_pause.start();
}

void GameProcess::passOnOutput()
{
    static const QRegularExpression terminalCodes("\x1b\\[[0-9;?]*[A-Za-z]");
    if (!m_unsent.isEmpty())
        emit printed(std::exchange(m_unsent, {}).remove(terminalCodes));
}

} // namespace tilestride
