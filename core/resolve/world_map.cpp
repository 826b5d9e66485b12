#include "core/resolve/world_map.h"
#include "core/resolve/placed_exits.h"
#include <QRegion>

namespace tilestride {

std::vector<WorldLink> worldLinks(const Project& project)
{
    std::vector<WorldLink> links;
    for (const Level& level : project.levels) {
        for (const PlacedExit& each : exitsIn(LevelView(project, level.id), level.bounds())) {
            const Arrival arrival = checkArrival(project, each.exit);
            WorldLink link{level.id, each.area, {}, {}, arrival != Arrival::Fine};
            if (arrival != Arrival::NoLevel) {
                link.to = each.exit.level;
                link.arrival = each.exit.entry ? *each.exit.entry : LevelView(project, link.to).playStart();
            }
            links.push_back(link);
        }
    }
    return links;
}

QHash<LevelId, QPoint> layOutWorld(const Project& project, const std::vector<WorldLink>& links, QSize pitch)
{
    QHash<LevelId, std::vector<LevelId>> neighbours;
    for (const WorldLink& link : links) {
        if (link.to) {
            neighbours[link.from].push_back(link.to);
            neighbours[link.to].push_back(link.from);
        }
    }
    std::vector<LevelId> roots{project.startLevel};
    QRegion placed;
    for (const Level& level : project.levels) {
        roots.push_back(level.id);
        if (level.worldPosition)
            placed += QRect(*level.worldPosition, pitch * 0.8);
    }

    QHash<LevelId, QPoint> positions;
    int firstRow = 0;
    for (const LevelId root : roots) {
        if (positions.contains(root) || !project.levels.find(root))
            continue;
        std::vector<LevelId> column{root};
        positions[root] = {};
        int nextFirstRow = firstRow;
        for (int x = 0; !column.empty(); x += pitch.width()) {
            std::vector<LevelId> next;
            int row = firstRow;
            for (const LevelId level : column) {
                const std::optional<QPoint> chosen = project.levels[level].worldPosition;
                while (!chosen && placed.intersects(QRect(QPoint(x, row * pitch.height()), pitch * 0.8)))
                    ++row;
                positions[level] = chosen.value_or(QPoint(x, row * pitch.height()));
                nextFirstRow = std::max(nextFirstRow, ++row);
                for (const LevelId neighbour : neighbours.value(level)) {
                    if (!positions.contains(neighbour)) {
                        positions[neighbour] = {};
                        next.push_back(neighbour);
                    }
                }
            }
            column = std::move(next);
        }
        firstRow = nextFirstRow;
    }
    return positions;
}

} // namespace tilestride
