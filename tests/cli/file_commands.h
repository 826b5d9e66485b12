#pragma once

#include "app/cli/command_line.h"
#include "tests/support/files.h"

#include <QDir>
#include <QProcess>

namespace tilestride {

/// Runs commands in a copy of the samples.
class FileCommands : public testing::Test {
protected:
    FileCommands()
    {
        folder.copySamples();
        QDir::setCurrent(folder.path());
    }

    ~FileCommands() override { QDir::setCurrent(m_started); }

    ExitStatus run(const QString& command)
    {
        errors.clear();
        printed.clear();
        QTextStream out(&printed);
        QTextStream err(&errors);
        return std::get<ExitStatus>(runCommandLine(QProcess::splitCommand("tilestride " + command), out, err));
    }

    void succeed(const QString& command) { ASSERT_EQ(run(command), Success) << errors.toStdString(); }

    TempFolder folder;
    QString printed;
    QString errors;

private:
    QString m_started = QDir::currentPath();
};

} // namespace tilestride
