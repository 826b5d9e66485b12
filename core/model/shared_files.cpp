#include "core/model/shared_files.h"

namespace tilestride {

std::vector<const Level*> levelsOfSameFile(const Project& project, const Level& level)
{
    std::vector<const Level*> levels;
    for (const Level& other : project.levels)
        if (other.origin.path == level.origin.path && other.origin.format == level.origin.format)
            levels.push_back(&other);
    return levels;
}

void handOverSharedTexts(Project& project, const Project& before)
{
    const auto holdsText = [](const Level* level) { return level->origin.layout.contains(sharedTextKey); };
    for (const Level& holder : before.levels) {
        auto heirs = holdsText(&holder) ? levelsOfSameFile(project, holder) : std::vector<const Level*>();
        std::erase_if(heirs, [&](const Level* heir) {
            return heir->origin.layout[readingKey] != holder.origin.layout[readingKey];
        });
        if (!heirs.empty() && std::ranges::none_of(heirs, holdsText))
            project.levels.edit(heirs.front()->id).origin.layout[sharedTextKey] = holder.origin.layout[sharedTextKey];
    }
}

} // namespace tilestride
