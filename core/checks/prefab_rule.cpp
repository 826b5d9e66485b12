#include "core/base/text.h"
#include "core/checks/checks.h"

namespace tilestride {

void checkCopies(const Game& game, Findings& findings)
{
    const Project& project = game.project();
    for (const Level& level : project.levels)
        for (const PrefabCopy& copy : level.copies)
            if (const Prefab* prefab = project.prefabs.find(copy.prefab); prefab && prefab->edition != copy.edition)
                addFinding(findings, Severity::Warning, "copy-outdated", level.id, copy.cell,
                           fmt(Tr::tr("this copy of “%1” lacks a change that was made to the prefab elsewhere"),
                               prefab->name));
}

} // namespace tilestride
