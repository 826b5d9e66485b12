#include "core/checks/checks.h"
#include "core/resolve/world_layout.h"

namespace tilestride {

void checkPlaces(const Survey& survey, Findings& findings)
{
    const World& world = survey.game.world();
    const auto plotOf = [&](int level) { return Plot{survey.game.level(level).lattice(), toQt(*world[level].place)}; };
    for (int level = 0; level < world.levelCount(); ++level)
        for (const int other : world.neighboursOf(level))
            if (other < level && plotOf(level).overlaps(plotOf(other)))
                addFinding(
                    findings, Severity::Warning, "levels-overlap", survey.game.level(level).id, std::nullopt,
                    fmt(Tr::tr("this level lies over part of “%1” in the world"), survey.game.level(other).name));
    for (const auto& [other, level] : world.misfits())
        if (world[level].tiling().isLike(world[other].tiling()) && world[level].tileSize == world[other].tileSize)
            addFinding(
                findings, Severity::Warning, "levels-out-of-line", survey.game.level(level).id, std::nullopt,
                fmt(Tr::tr("its cells are not in line with those of “%1”, so he cannot cross; drag it against that "
                           "level in the world view"),
                    survey.game.level(other).name));
}

void checkLevelChain(const Survey& survey, Findings& findings)
{
    const World& world = survey.game.world();
    const bool isJoined =
        std::ranges::any_of(survey.levels, [](const LevelSurvey& level) { return !level.doors.empty(); }) ||
        std::ranges::any_of(world.levels(), [](const auto& level) { return level->place.has_value(); });
    const Proof& proof = survey.proofs.front();
    const QString first = survey.game.level(proof.start.level).name;
    for (int level = 0; level < world.levelCount() && isJoined; ++level) {
        if (survey.levels[level].proof != none)
            continue;
        const LevelId id = survey.game.level(level).id;
        if (!proof.reachComplete && survey.levels[level].isLedTo)
            addUndecided(findings, id, std::nullopt, fmt(Tr::tr("a way here from “%1”"), first));
        else
            addFinding(findings, Severity::Warning, "level-unreachable", id, std::nullopt,
                       fmt(world[level].place ? Tr::tr("no chain of reachable doors and edges leads here from “%1”")
                                              : Tr::tr("no chain of reachable doors leads here from “%1”"),
                           first));
    }
}

} // namespace tilestride
