#include "core/load_save/readiness.h"

#include "core/formats/map_format.h"
#include "core/resolve/level_view.h"

namespace tilestride {

bool needsSetUp(const Project& project, LevelId level)
{
    const LevelView view(project, level);
    if (view.level().origin.format.isEmpty() || view.level().settings.start || !view.objectMarks().empty())
        return false;
    const auto saysSomething = [](const Tile& tile) {
        return tile.passage != Passage::Unset || tile.mechanics.hasShape() || tile.role == Role::Start;
    };
    bool isPainted = false;
    for (int layer = 0; layer < view.layerCount(); ++layer) {
        if (view.layers()[layer].solid || view.legend(layer).tiles.findIf(saysSomething))
            return false;
        isPainted = isPainted || !view.cells(layer).isEmpty();
    }
    return isPainted;
}

bool isSetUpTogether(const Project& project, LevelId level)
{
    const MapFormat* format = formatNamed(project.levels[level].origin.format);
    return format && format->holdsProject;
}

} // namespace tilestride
