#include "core/checks/checks.h"
#include "core/load_save/readiness.h"

namespace tilestride {

void checkSetUp(const Game& game, Findings& findings)
{
    const Project& project = game.project();
    if (isSetUpTogether(project, project.startLevel) && needsSetUp(project, project.startLevel))
        addFinding(
            findings, Severity::Warning, "not-set-up", project.startLevel, std::nullopt,
            Tr::tr("nothing blocks and there is no start, so nothing has been proved; use Level › Set Up for Play"));
}

} // namespace tilestride
