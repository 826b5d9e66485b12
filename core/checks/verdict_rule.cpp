#include "core/checks/checks.h"
#include "core/checks/item_words.h"

namespace tilestride {
namespace {

/// A cell, with its level's name unless that is the one that the message is about.
QString placeInWords(const Game& game, Spot spot, int about)
{
    return spot.level == about ? toText(toQt(spot.cell))
                               : fmt(Tr::tr("%1 in “%2”"), toQt(spot.cell), game.level(spot.level).name);
}

/// It completes "he can never".
QString whatHeCannotDo(const Game& game, const Obstruction& obstruction, int about, bool withNeeds)
{
    if (obstruction.kind == Obstruction::NoWay)
        return game.world()[about].flies() ? Tr::tr("finish here, since a goal does nothing while he flies")
                                           : Tr::tr("get to a goal");
    const QString place = placeInWords(game, obstruction.spot, about);
    const QString needs = needsInWords(game.itemsOf(obstruction.needs));
    switch (obstruction.kind) {
    case Obstruction::Lock:
        return withNeeds ? fmt(Tr::tr("open %1, %2"), place, lockInWords(game.itemsOf(obstruction.needs)))
                         : fmt(Tr::tr("open %1"), place);
    case Obstruction::Ability:
        return fmt(Tr::tr("get to the goal at %1, nor find %2"), place, needs);
    case Obstruction::Block:
        return fmt(Tr::tr("get past the block at %1"), place);
    case Obstruction::GoalNeeds:
        return fmt(Tr::tr("come to the goal at %1 with %2"), place, needs);
    case Obstruction::FinishNeeds: {
        const CompiledLevel& level = game.world()[obstruction.spot.level];
        const bool onlyPlates = std::ranges::all_of(level.finish, [&](Amount need) {
            return need.count == 1 && std::ranges::count(level.plates, need.item, &Plates::item) > 0;
        });
        return onlyPlates ? fmt(Tr::tr("push a block onto every plate of %1"), needs)
                          : fmt(Tr::tr("have %1 in “%2”"), needs, game.level(obstruction.spot.level).name);
    }
    default: {
        const QString target = game.view(obstruction.spot.level).exitAt(toQt(obstruction.spot.cell))->levelName;
        return fmt(obstruction.kind == Obstruction::Door
                       ? Tr::tr("get to the door to “%1” at %2")
                       : Tr::tr("get to a goal, and the door to “%1” at %2 leads nowhere"),
                   target, place);
    }
    }
}

/// It completes "If he".
QString whatHeDoes(const Game& game, const SoftLock& found)
{
    const Cell cell = toQt(found.spot.cell);
    const Rule* rule = found.rule;
    if (rule && rule->spends && !rule->needs.empty())
        return fmt(Tr::tr("spends %1 at %2"), amountsInWords(game.itemsOf(rule->needs)), cell);
    if (rule && rule->toggles != none)
        return fmt(Tr::tr("switches “%1” at %2"), game.compiled()->items.names()[rule->toggles], cell);
    if (rule && !rule->gives.empty())
        return fmt(Tr::tr("takes %1 at %2"), amountsInWords(game.itemsOf(rule->gives)), cell);
    return fmt(rule && rule->exit ? Tr::tr("goes through the door at %1") : Tr::tr("goes to %1"), cell);
}

void addVerdicts(const Survey& survey, const Proof& proof, Spot goal, Findings& findings)
{
    const Game& game = survey.game;
    const LevelId first = game.level(proof.start.level).id;
    if (proof.fate == Fate::Unknown) {
        addUndecided(findings, first, std::nullopt, Tr::tr("a way to finish"));
    } else if (proof.fate == Fate::Loses) {
        const Obstruction& obstruction = proof.obstruction;
        const Spot spot = obstruction.spot.level == none ? goal : obstruction.spot;
        addFinding(findings, Severity::Error, "unwinnable", game.level(spot.level).id,
                   obstruction.kind == Obstruction::FinishNeeds ? std::nullopt : std::optional(toQt(spot.cell)),
                   fmt(Tr::tr("The hero cannot finish: he can never %1"),
                       whatHeCannotDo(game, obstruction, spot.level, true)));
    } else if (proof.softLocks.empty() && !proof.softLocksDecided) {
        addUndecided(findings, first, std::nullopt, Tr::tr("soft-locks"));
    }
    for (const SoftLock& found : proof.softLocks) {
        const bool spendsWhatItNeeds = found.rule && found.rule->spends && found.rule->needs == found.obstruction.needs;
        addFinding(findings, Severity::Warning, "soft-lock", game.level(found.spot.level).id, toQt(found.spot.cell),
                   fmt(Tr::tr("If he %1, he can never %2"), whatHeDoes(game, found),
                       whatHeCannotDo(game, found.obstruction, found.spot.level, !spendsWhatItNeeds)));
        findings.back().way =
            std::make_shared<const ProvedWay>(ProvedWay{game.compiled(), survey.cache, proof.start, found.way});
    }
}

} // namespace

void checkVerdicts(const Survey& survey, Findings& findings)
{
    for (const Proof& proof : survey.proofs)
        if (const std::optional<Spot> goal = &proof == survey.proofs.data() ? survey.firstGoal() : proof.start)
            addVerdicts(survey, proof, *goal, findings);
}

} // namespace tilestride
