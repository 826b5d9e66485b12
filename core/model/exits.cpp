#include "core/model/exits.h"

namespace tilestride {
namespace {

Project withArrivalsBy(Project project, Cell (Displacement::*convert)(Cell) const)
{
    const Table<Level> levels = project.levels;
    if (!levels.findIf([](const Level& level) { return level.displacement.has_value(); }))
        return project;
    changeExits(project, [&](Exit& exit) {
        if (const Level* target = levels.find(exit.level); target && target->displacement && exit.entry)
            exit.entry = (*target->displacement.*convert)(*exit.entry);
    });
    return project;
}

} // namespace

void changeExits(Project& project, const std::function<void(Exit&)>& change)
{
    const auto altered = [&](const std::optional<Exit>& exit) {
        std::optional<Exit> copy = exit;
        if (copy)
            change(*copy);
        return copy == exit ? std::nullopt : copy;
    };
    const Project before = project;
    for (const Legend& legend : before.legends) {
        if (const auto exit = altered(legend.otherwise.exit))
            project.legends.edit(legend.id).otherwise.exit = exit;
        for (const Tile& tile : legend.tiles)
            if (const auto exit = altered(tile.exit))
                project.legends.edit(legend.id).tiles.edit(tile.id).exit = exit;
    }
    for (const Level& level : before.levels)
        for (const Door& door : level.doors)
            if (const auto exit = altered(door.exit))
                project.levels.edit(level.id).doors.edit(door.id).exit = *exit;
    for (const Prefab& prefab : before.prefabs)
        for (std::size_t door = 0; door < prefab.doors.size(); ++door)
            if (const auto exit = altered(prefab.doors[door].exit))
                project.prefabs.edit(prefab.id).doors[door].exit = *exit;
}

void relinkExits(Project& project)
{
    const Project before = project;
    // As levelNamed(), but without a search for each exit.
    QHash<QString, const Level*> exact;
    QHash<QString, const Level*> inAnyCase;
    const auto named = [&](const QString& name) {
        for (int position = exact.isEmpty() ? before.levels.size() - 1 : -1; position >= 0; --position) {
            const Level& level = before.levels.at(position);
            exact[level.name] = inAnyCase[level.name.toCaseFolded()] = &level;
        }
        return exact.value(name, inAnyCase.value(name.toCaseFolded()));
    };
    changeExits(project, [&](Exit& exit) {
        const Level* target = before.levels.find(exit.level);
        if (!target)
            target = named(exit.levelName);
        exit.level = target ? target->id : LevelId();
        if (target)
            exit.levelName = target->name;
    });
}

Project withLastingArrivals(Project project)
{
    return withArrivalsBy(std::move(project), &Displacement::lastingCell);
}

Project withCurrentArrivals(Project project)
{
    return withArrivalsBy(std::move(project), &Displacement::currentCell);
}

} // namespace tilestride
