#include "core/checks/progression_report.h"

#include "core/proofs/progression.h"

namespace tilestride {

ProgressionReport reportProgression(const Survey& survey)
{
    const Game& game = survey.game;
    const Proof& proof = survey.proofs.front();
    const QStringList& names = game.compiled()->items.names();
    ProgressionReport report{.complete = proof.reachComplete, .canFinish = proof.fate == Fate::Wins};
    std::map<int, QRegion> left; // By level: what he can reach, and no part has yet.
    for (const Opening& opening : findOpenings(survey.open, proof)) {
        ProgressionReport::Part& part = report.parts.emplace_back();
        part.needs = game.itemsOf(opening.needs);
        part.lock = opening.lock ? std::optional(game.placeOf(*opening.lock)) : std::nullopt;
        part.spends = opening.spends;
        part.isInstead = opening.isInstead;
        for (const int item : opening.found)
            part.found << names[item];
        for (int level = 0; level < game.world().levelCount(); ++level) {
            if (!opening.reach.hasLevel(level))
                continue;
            if (!left.contains(level))
                left[level] = regionOf(game.world(), proof.reach, level);
            const QRegion cells = regionOf(game.world(), opening.reach, level) & left[level];
            left[level] -= cells;
            if (!cells.isEmpty())
                part.cells[game.level(level).id] = cells;
        }
    }
    const std::vector<Fate> fates = fatesWithoutItems(survey.ground, proof);
    for (int item = 0; item < names.size() && report.canFinish; ++item)
        if ((survey.ground.roles[item].given || survey.ground.roles[item].switched) && fates[item] != Fate::Loses)
            (fates[item] == Fate::Wins ? report.neverNeeded : report.undecided) << names[item];
    return report;
}

} // namespace tilestride
