#pragma once

#include "core/load_save/reading.h"
#include "core/play/run.h"

#include <variant>

namespace tilestride {

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2 };

struct OpenEditor {
    QStringList inputs;
    ReadOptions options;
    QString level;
    QStringList ownOptions; ///< These two are as they were given, for further windows.
    QStringList qtOptions;
};

struct OpenPlayer {
    Run run;
    QString home; ///< The file that the project was read from.
};

/// The command is done, or it needs a window.
using Outcome = std::variant<ExitStatus, OpenEditor, OpenPlayer>;

/// `arguments` begin with the program's name.
[[nodiscard]] Outcome runCommandLine(QStringList arguments, QTextStream& out, QTextStream& err);

} // namespace tilestride
