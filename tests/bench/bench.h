#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

#include <QCommandLineParser>
#include <QTemporaryDir>

#include <functional>

namespace tilestride {

/// One line of the table: our figure beside another from the same run.
struct Row {
    enum Goal {
        None,
        Faster, ///< The other figure is at least `target` times ours.
        Within, ///< Ours is at most `target` times the other.
        Under,  ///< Ours is under `target`.
    };

    QString work;
    double ours = 0;
    QString unit = "ms";
    QString against;
    std::optional<double> other;
    Goal goal = None;
    double target = 0;
};

struct Bench {
    const QCommandLineParser& options;
    QTemporaryDir folder;
    std::vector<Row> rows;

    /// The file that an option names, or else a Tiled map of our own with so many cells a side.
    [[nodiscard]] QString map(const QString& option, int side) const;
};

void benchFrames(Bench& bench);
void benchIsometric(Bench& bench);
void benchGrowing(Bench& bench);
void benchZooming(Bench& bench);
void benchEditing(Bench& bench);
void benchFlood(Bench& bench);
void benchMemory(Bench& bench);
void benchCommands(Bench& bench);
void benchKeyExport(Bench& bench);
void benchSaving(Bench& bench);
void benchStart(Bench& bench);
void benchScaling(Bench& bench);
void benchRoute(Bench& bench);
void benchQuests(Bench& bench);
void benchPrefabs(Bench& bench);
void benchArt(Bench& bench);
void benchRules(Bench& bench);
void benchLdtk(Bench& bench);
void benchEngines(Bench& bench);
void benchTeam(Bench& bench);
void benchCrowds(Bench& bench);
void benchDragging(Bench& bench);
void benchWaiting(Bench& bench);

/// What another process does, so that its memory can be measured.
void showWorldOf(const QString& project);

[[nodiscard]] QString tableOf(const std::vector<Row>& rows);
[[nodiscard]] QString jsonOf(const std::vector<Row>& rows);

/// The result's value. A problem ends the run.
template <typename T>
T needed(Result<T> result)
{
    if (!result)
        throw std::runtime_error(describe(result.error()).toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace tilestride
