#include "app/cli/command_line.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace tilestride;

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationVersion(TILESTRIDE_VERSION);
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    QTextStream err(stderr);
    const Outcome outcome = runCommandLine(QCoreApplication::arguments(), out, err);
    return std::holds_alternative<ExitStatus>(outcome) ? std::get<ExitStatus>(outcome) : Failure;
}
