#include "core/checks/ending.h"

#include <algorithm>

namespace tilestride {

namespace {

Ending endingOfProof(const Proof& proof)
{
    return proof.fate == Fate::Wins    ? Ending::Finishable
           : proof.fate == Fate::Loses ? Ending::Unwinnable
                                       : Ending::Undecided;
}

} // namespace

Ending endingOf(const Survey& survey)
{
    Ending worst = endingFromStart(survey);
    for (std::size_t puzzle = 1; puzzle < survey.proofs.size(); ++puzzle)
        worst = std::max(worst, endingOfProof(survey.proofs[puzzle]));
    return worst;
}

Ending endingFromStart(const Survey& survey)
{
    return !survey.proofs.empty() && survey.firstGoal() ? endingOfProof(survey.proofs.front()) : Ending::NoGoal;
}

} // namespace tilestride
