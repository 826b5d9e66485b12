#include "core/checks/checks.h"

namespace tilestride {

void checkShapes(const Survey& survey, Findings& findings)
{
    const World& world = survey.game.world();
    for (int level = 0; level < world.levelCount(); ++level)
        if (std::ssize(world[level].shapes) >= Ground::mostShapes)
            addFinding(
                findings, Severity::Warning, "too-many-shapes", survey.game.level(level).id, std::nullopt,
                fmt(tr("play tells apart %1 shapes of cells in a level; any further ones block their whole cell"),
                    Ground::mostShapes));
}

} // namespace tilestride
