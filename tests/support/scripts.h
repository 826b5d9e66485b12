#pragma once

#include "core/scripts/script_library.h"
#include "tests/support/files.h"

namespace tilestride {

[[nodiscard]] QString exampleScript(const QString& name);

/// Runs JavaScript on `state`, in one engine.
class ScriptTest : public testing::Test {
protected:
    Status tryRun(const QString& source);
    /// Gives what it printed, with a line end between lines.
    QString run(const QString& source);
    /// The message of its error.
    QString errorOf(const QString& source) { return refusal(tryRun(source)).message; }

    EditState state;
    QStringList printed;
    ScriptEngine engine{[this](const QString& line) { printed << line; }};
};

} // namespace tilestride
