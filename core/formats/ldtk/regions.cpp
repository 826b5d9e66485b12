#include "core/formats/ldtk/regions.h"

#include "core/base/limits.h"
#include "core/formats/ldtk/definitions.h"
#include "core/formats/ldtk/project_tree.h"
#include "core/resolve/world_layout.h"

namespace tilestride::ldtk {

namespace {

constexpr int gapBetweenRegions = 1024;

template <typename Regions>
auto regionOfLevel(Regions& regions, const Json& level)
{
    return std::ranges::find_if(regions, [&](const Region& region) {
        return region.world == level[worldKey].whole() && region.depth == level["worldDepth"].whole();
    });
}

qint64 distanceBetween(const QRect& one, const QRect& other)
{
    return qint64{std::max({0, one.left() - other.right(), other.left() - one.right()})} +
           std::max({0, one.top() - other.bottom(), other.top() - one.bottom()});
}

int worldNamed(const Json& root, const QString& name, int fallback)
{
    const Json::List& worlds = root["worlds"].items();
    const auto found = std::ranges::find(worlds, name, [](const Json& world) { return world["identifier"].text(); });
    return found == worlds.end() ? fallback : static_cast<int>(found - worlds.begin());
}

} // namespace

std::vector<Region> regionsOf(const Json& root)
{
    std::vector<Region> regions;
    for (const Json& level : root["levels"].items()) {
        if (isLinear(worldOf(root, level[worldKey])))
            continue;
        const auto known = regionOfLevel(regions, level);
        Region& region = known != regions.end()
                             ? *known
                             : regions.emplace_back(Region{level[worldKey].whole(), level["worldDepth"].whole()});
        region.bounds |= QRect(level.pair("world"), pixelsOf(level));
    }
    std::ranges::sort(regions, {}, [](const Region& region) {
        return std::tuple(region.world, std::abs(region.depth), region.depth);
    });
    for (std::size_t position = 1; position < regions.size(); ++position) {
        Region& region = regions[position];
        const int way = regions[position - 1].bounds.bottom() + gapBetweenRegions - region.bounds.top();
        region.shift = limits::withinWorld({0, ceilDiv(way, gapBetweenRegions) * gapBetweenRegions});
        region.bounds.translate(region.shift);
    }
    return regions;
}

std::optional<QPoint> placeOf(const Json& level, const std::vector<Region>& regions)
{
    const auto region = regionOfLevel(regions, level);
    return region == regions.end() ? std::nullopt
                                   : std::optional(limits::withinWorld(level.pair("world") + region->shift));
}

QHash<LevelId, Placement> placementsOf(const Project& project, const Json& root, const QHash<LevelId, Json>& read)
{
    const std::vector<Region> regions = regionsOf(root);
    const WorldLayout layout = layOutWorld(project);
    QHash<LevelId, Placement> placements;
    QHash<LevelId, Region> settled;
    QList<const Level*> moved;
    int world = root["levels"].at(0)[worldKey].whole(-1);
    for (const Level& level : project.levels) {
        const Json record = read.value(level.id);
        world = worldNamed(root, level.folder, record[worldKey].whole(world));
        placements[level.id] = {world, record["worldDepth"].whole()};
        if (isLinear(worldOf(root, world)) && (!level.settings.place || !record.isNull() || regions.empty()))
            continue;
        if (const auto own = regionOfLevel(regions, record); !record.isNull() && own != regions.end() &&
                                                             own->world == world &&
                                                             placeOf(record, regions) == layout[level.id].topLeft())
            settled[level.id] = *own;
        else
            moved << &level;
    }
    const auto homeOf = [&](const Level* level) {
        return Region{placements[level->id].world, placements[level->id].depth};
    };
    const auto isHome = [&](const Region& region, const Level* level) {
        return region.world == homeOf(level).world && region.depth == homeOf(level).depth;
    };
    const auto joinNeighbour = [&](const Level* level) {
        std::optional<Region> joined;
        for (const Level* other : neighboursOf(project, *level))
            if (settled.contains(other->id) && (!joined || isHome(settled[other->id], level)))
                joined = settled[other->id];
        if (joined)
            settled[level->id] = *joined;
        return joined.has_value();
    };
    while (!regions.empty() && moved.removeIf(joinNeighbour) > 0) {
    }
    for (const Level* level : std::as_const(moved)) {
        const int world = homeOf(level).world;
        const auto nearest = std::ranges::min_element(regions, {}, [&](const Region& region) {
            const qint64 distance = distanceBetween(region.bounds, layout[level->id]);
            const bool isItsOwn = read.contains(level->id) && isHome(region, level);
            return std::tuple(distance > 0, !isItsOwn, region.world != world, distance);
        });
        const bool isOfItsWorld =
            nearest != regions.end() && (nearest->world == world || isLinear(worldOf(root, world)));
        settled[level->id] = isOfItsWorld ? *nearest : homeOf(level);
    }
    for (const auto& [id, region] : settled.asKeyValueRange()) {
        const Json& grid = worldOf(root, region.world);
        QPoint position = layout[id].topLeft() - region.shift;
        // A level that touches none may as well lie where LDtk would put it.
        if (const QSize step = QSize(grid["worldGridWidth"].whole(), grid["worldGridHeight"].whole())
                                   .expandedTo({1, 1})
                                   .boundedTo({limits::imageSide, limits::imageSide});
            grid["worldLayout"] == "GridVania" && !project.levels[id].settings.place)
            position = inPixels({ceilDiv(position.x(), step.width()), ceilDiv(position.y(), step.height())}, step);
        placements[id] = {region.world, region.depth, position, limits::withinWorld(position + region.shift)};
    }
    return placements;
}

} // namespace tilestride::ldtk
