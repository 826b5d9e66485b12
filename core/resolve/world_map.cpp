#include "core/resolve/world_map.h"
#include "core/resolve/placed_exits.h"

namespace tilestride {

std::vector<WorldLink> worldLinks(const Project& project)
{
    std::vector<WorldLink> links;
    LevelViews views(project);
    for (const Level& level : project.levels) {
        for (const PlacedExit& each : exitsIn(*views.find(level.id), level.bounds())) {
            const Arrival arrival = checkArrival(views.find(each.exit.level), each.exit);
            WorldLink link{level.id, each.area, {}, {}, arrival != Arrival::Fine};
            if (arrival != Arrival::NoLevel) {
                link.to = each.exit.level;
                link.arrival = each.exit.entry ? *each.exit.entry : views.find(link.to)->playStart();
            }
            links.push_back(link);
        }
    }
    return links;
}

} // namespace tilestride
