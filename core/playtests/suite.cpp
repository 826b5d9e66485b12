#include "core/playtests/suite.h"

#include "core/base/paths.h"
#include "core/base/progress.h"
#include "core/formats/replay/replay_file.h"
#include "core/play/recording.h"
#include "core/playtests/folders.h"

namespace tilestride {
namespace {

QString divergenceInWords(const Divergence& divergence)
{
    const Waypoint& last = divergence.last;
    const auto placeOf = [&](const Waypoint& next) {
        return next.level == last.level ? toText(next.cell) : fmt(Tr::tr("%1 in “%2”"), next.cell, next.level);
    };
    const auto& [_, then, now] = divergence;
    return fmt(Tr::tr("it leaves its old path at %1 in “%2”, at %3 (tick %4): %5, and now %6"), last.cell, last.level,
               clockText(last.tick), last.tick,
               !then        ? Tr::tr("he stayed there")
               : then->dies ? fmt(Tr::tr("he died at %1"), placeOf(*then))
                            : fmt(Tr::tr("he went on to %1"), placeOf(*then)),
               !now        ? Tr::tr("he stays there")
               : now->dies ? fmt(Tr::tr("he dies at %1"), placeOf(*now))
                           : fmt(Tr::tr("he goes to %1"), placeOf(*now)));
}

ReplayTest verifyReplay(const Project& project, const QString& path, Compiled& earlier)
{
    Result<Replay> then = readReplay(path).map([&](const Replay& read) { return inTodaysCells(project, read); });
    const Result<Run> run = then.and_then([&](const Replay& replay) { return Run::of(project, replay, earlier); });
    if (!run)
        return {.path = path, .message = run.error().message};
    earlier = run->game().compiled();
    const Replay now = run->replay();
    for (Waypoint& waypoint : project.levels.size() == 1 ? std::span(then->path) : std::span<Waypoint>())
        waypoint.level = now.level;
    ReplayTest test{.path = path,
                    .divergence = divergenceOf(then->path, now.path),
                    .walked = then->path.empty() ? now.path : then->path};
    QStringList parts;
    if (!then->end) {
        parts << Tr::tr("it does not say how it ended; save it again");
    } else if (!endsAlike(project, *then->end, *now.end)) {
        test.outcome = ReplayTest::Fails;
        parts << describeEnds(*then->end, *now.end);
        if (then->path.empty())
            parts << Tr::tr("it was saved without its path");
    } else if (test.divergence) {
        test.outcome = ReplayTest::Strays;
        parts << Tr::tr("it ends as it did");
    } else {
        test.outcome = ReplayTest::Passes;
    }
    if (test.divergence)
        parts << divergenceInWords(*test.divergence);
    test.message = parts.join("; ");
    return test;
}

} // namespace

std::optional<Divergence> divergenceOf(const Waypoints& then, const Waypoints& now)
{
    const auto [old, current] = std::ranges::mismatch(then, now, [](const Waypoint& one, const Waypoint& other) {
        return one.cell == other.cell && one.dies == other.dies &&
               one.level.compare(other.level, Qt::CaseInsensitive) == 0;
    });
    if (then.empty() || now.empty() || (old == then.end() && current == now.end()))
        return std::nullopt;
    Divergence divergence{current == now.begin() ? now.front() : current[-1]};
    if (old != then.end())
        divergence.then = *old;
    if (current != now.end())
        divergence.now = *current;
    // He may be held up for a long time before he goes elsewhere.
    const qint64 parting = std::min(old == then.end() ? Replay::mostTicks : old->tick,
                                    current == now.end() ? Replay::mostTicks : current->tick);
    divergence.last.tick = std::max(divergence.last.tick, parting);
    return divergence;
}

QStringList suiteOf(const Project& project, const QString& home)
{
    QStringList loose = filesIn(home.isEmpty() ? QString() : folderOf(home), "replay");
    loose.removeIf([&](const QString& path) {
        const Result<Replay> replay = readReplay(path);
        return replay && !levelNamed(project, replay->level);
    });
    return filesIn(replaysFolderOf(home), "replay", true) + loose;
}

std::vector<ReplayTest> verifyReplays(const Project& project, const QStringList& paths, Compiled earlier)
{
    std::vector<ReplayTest> tests;
    for (const QString& path : paths) {
        const ProgressPart part(std::ssize(tests), paths.size());
        tests.push_back(verifyReplay(project, path, earlier));
    }
    return tests;
}

QString summaryOf(const std::vector<ReplayTest>& tests)
{
    QStringList parts;
    const auto add = [&](ReplayTest::Outcome outcome, const QString& one, const QString& many) {
        if (const qint64 count = std::ranges::count(tests, outcome, &ReplayTest::outcome); count > 0)
            parts << counted(count, one, many);
    };
    add(ReplayTest::Passes, Tr::tr("%1 passes"), Tr::tr("%1 pass"));
    add(ReplayTest::Strays, Tr::tr("%1 passes by another path"), Tr::tr("%1 pass by another path"));
    add(ReplayTest::Fails, Tr::tr("%1 fails"), Tr::tr("%1 fail"));
    add(ReplayTest::Unverifiable, Tr::tr("%1 cannot be verified"), Tr::tr("%1 cannot be verified"));
    return fmt("%1: %2", counted(std::ssize(tests), Tr::tr("%1 replay"), Tr::tr("%1 replays")), parts.join(", "));
}

Status acceptReplay(const Project& project, const QString& path)
{
    return readReplay(path)
        .and_then([&](const Replay& replay) { return Run::of(project, replay); })
        .and_then([&](const Run& run) {
            return writeFiles({{path, replayText(run.replay())}});
        });
}

} // namespace tilestride
