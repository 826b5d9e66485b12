#pragma once

#include "app/cli/command_line.h"
#include "core/base/text.h"

#include "app/cli/terminal_progress.h"
#include "core/playtests/suite.h"
#include "core/scripts/script_library.h"
#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QTextStream>

namespace tilestride {

/// What a command was given, and where it reports.
struct Invocation {
    const QCommandLineParser& parser;
    QTextStream& out;
    QTextStream& err;
    QStringList inputs; ///< The project or the map to read.
    ScriptLibrary scripts;

    /// The same call about other inputs, with the scripts that count for those. Their formats are then in use.
    [[nodiscard]] Invocation about(const QStringList& others) const;
    [[nodiscard]] ScriptSetting scriptSetting() const;

    [[nodiscard]] Result<ReadOptions> readOptions() const;
    /// Runs a part of the command that may take long, with a progress bar if errors go to a terminal.
    template <typename Job>
    [[nodiscard]] auto atLength(Job job) const
    {
        const auto runner = [this](const QString& /*title*/, const std::function<void()>& part) {
            runWithBar(err, part);
            return true;
        };
        return errorsGoToTerminal() ? resultOf(runner, {}, job) : withinMemory(job);
    }

    /// Reads the inputs, and prints their warnings unless `quiet`. A `format` stands in for a missing --from.
    [[nodiscard]] Result<Loaded> load(bool quiet = false, const QString& format = {}) const;
    /// The one that --level names, or else the start level.
    [[nodiscard]] Result<LevelId> level(const Project& project) const;
    /// Those that --level names, or else all.
    [[nodiscard]] Result<std::vector<LevelId>> levels(const Project& project) const;

    [[nodiscard]] Result<QString> required(const QString& option) const;
    /// Each of these gives nothing if the option is not there.
    [[nodiscard]] Result<std::optional<Cell>> cell(const QString& option, const Level& within) const;
    [[nodiscard]] Result<std::optional<QSize>> size(const QString& option, int most) const;
    [[nodiscard]] Result<std::optional<double>> number(const QString& option, double least, double most) const;

    /// Plays those that --replays names, or else the project's own. Having none is a problem.
    [[nodiscard]] Result<std::vector<ReplayTest>> testReplays(const Project& project) const;

    [[nodiscard]] Source source() const;
    /// Refuses an output that would replace one of the files that the project was read from.
    [[nodiscard]] Status checkOutput(const QString& output, const Project& project) const;

    /// As Ctrl+S does.
    [[nodiscard]] Status save(const Project& project, const Project& saved) const;

    void report(const Problems& problems) const;
};

/// A problem that gives the exit status WrongUsage.
[[nodiscard]] tl::unexpected<Problem> misuse(const QString& message);

[[nodiscard]] QCommandLineOption replaysOption();

struct Command {
    QString name;
    QString syntax;
    QString summary;
    QList<QCommandLineOption> options;
    Result<Outcome> (*run)(const Invocation& call);
    bool readsMaps = true;   ///< It takes the reading options.
    bool hasOneInput = true; ///< Its arguments are one project or map. Otherwise it tells them apart itself.
};

[[nodiscard]] Command infoCommand();
[[nodiscard]] Command paintCommand();
[[nodiscard]] Command importCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command renderCommand();
[[nodiscard]] Command playCommand();
[[nodiscard]] Command routeCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command verifyCommand();
[[nodiscard]] Command scriptCommand();
[[nodiscard]] Command diffCommand();
[[nodiscard]] Command gitDiffCommand();
[[nodiscard]] Command mergeCommand();
[[nodiscard]] Command gitSetupCommand();

} // namespace tilestride
