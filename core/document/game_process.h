#pragma once

#include "core/load_save/game_command.h"
#include <QProcess>
#include <QStringDecoder>
#include <QTimer>

namespace tilestride {

/// The user's own game, while it runs.
class GameProcess : public QObject {
    Q_OBJECT

public:
    GameProcess();
    ~GameProcess() override;

    /// It ends the one before. The values are also in its environment, as TILESTRIDE_LEVEL and so on.
    void start(const QStringList& words, const QString& folder, const GameValues& values);
    /// It ends the programs that the game has started, too.
    void stop();
    /// A launcher may have ended, and left the game running.
    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning || signalGroup(0); }

signals:
    void started(const QStringList& words);
    /// Both of its outputs, a few times a second. Of a flood, only the end is kept.
    void printed(const QString& text);
    void ended(const QString& how, bool hasFailed);

private:
    /// Returns whether anything of the game was there to get it.
    bool signalGroup(int signal) const;
    void takeOutput();
    void passOnOutput();

    QProcess m_process;
    QStringDecoder m_decoder{QStringDecoder::System};
    QString m_unsent;
    QTimer m_pause;
    qint64 m_group = 0;
    QTimer m_groupWatch;
    bool m_isBeingStopped = false;
};

} // namespace tilestride
