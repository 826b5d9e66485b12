#include "core/document/game_process.h"

#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <csignal>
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
    connect(&m_process, &QProcess::readyRead, this, &GameProcess::takeOutput);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit ended(
                fmt(tr("“%1” could not be started. Is it installed, and is its name right?"), m_process.program()),
                true);
    });
    connect(&m_process, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        takeOutput();
        passOnOutput();
        if (m_isBeingStopped)
            emit ended(tr("The game was stopped."), false);
        else if (how == QProcess::CrashExit)
            emit ended(tr("The game crashed."), true);
        else
            emit ended(status == 0 ? tr("The game has ended.")
                                   : fmt(tr("The game ended with the error status %1."), status),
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
    emit started(words);
    m_process.start(words.first(), words.sliced(1));
}

void GameProcess::stop()
{
    if (!isRunning() || !m_process.waitForStarted())
        return;
    constexpr int graceMs = 500;
    m_isBeingStopped = true;
#ifdef Q_OS_UNIX
    const auto group = static_cast<pid_t>(-m_process.processId());
    kill(group, SIGTERM);
    if (!m_process.waitForFinished(graceMs))
        kill(group, SIGKILL);
#else
    m_process.terminate();
    if (!m_process.waitForFinished(graceMs))
        m_process.kill();
#endif
    m_process.waitForFinished();
    m_isBeingStopped = false;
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
