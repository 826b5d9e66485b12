#pragma once

#include "core/checks/checks.h"
#include "core/scripts/script_engine.h"
#include "core/scripts/script_form.h"

namespace tilestride {

struct ScriptCommand {
    QString title;
    ScriptFile file;
    std::optional<int> position; ///< Among those that its file adds. Without one, the whole file is the command.
    ScriptForm form;

    bool operator==(const ScriptCommand&) const = default;
};

struct ScriptCheck {
    QString code;
    ScriptFile file;
    int position = 0;
};

struct ScriptFormat {
    ScriptFile file;
    int position = 0;
    QJsonObject said; ///< Its id, title, suffixes and keys, and which functions it has.
};

/// What some scripts add. It holds their text and no engine: each use runs the file afresh, so none can affect another.
struct ScriptLibrary {
    std::vector<ScriptCommand> commands;
    std::vector<ScriptCheck> checks;
    std::vector<ScriptFormat> formats;
    Problems problems; ///< Of the scripts that could not be loaded, and add nothing.

    /// One that uses the project at once is a command with the file's name.
    void load(const QString& path, const ScriptPrinter& printer = {});
    /// What a file that the engine has just run has added.
    [[nodiscard]] Status takeAdditions(ScriptEngine& engine, const ScriptFile& file);
};

/// Where a run takes place.
struct ScriptSetting {
    QString folder; ///< The project's.
    ScriptPrinter printer;
};

/// Runs each command in a new engine, and starts the next one as soon as it has done.
class CommandRunner {
public:
    /// It leaves the state as it was if the script fails.
    [[nodiscard]] Status run(const ScriptCommand& command, const QJsonObject& values, EditState& state,
                             const ScriptSetting& setting);

private:
    std::unique_ptr<ScriptEngine> m_ready;
    std::unique_ptr<ScriptEngine> m_used;
};

/// For an engine that has run the command's file.
[[nodiscard]] Status runAddedCommand(ScriptEngine& engine, const ScriptCommand& command, const QJsonObject& values,
                                     EditState& state, const QString& folder);

/// Adds what the checks find, with errors first. A script that fails, or could not be loaded, is an error too.
void addScriptFindings(Findings& findings, const ScriptLibrary& library, const Project& project,
                       const ScriptSetting& setting);

/// Runs the request's file in a new engine, and then its entry.
[[nodiscard]] Result<ScriptAnswer> askAfresh(ScriptRequest request, const ScriptPrinter& printer = {});

} // namespace tilestride
